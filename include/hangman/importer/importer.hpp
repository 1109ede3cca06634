#pragma once

#include "hangman/importer/format.hpp"
#include "hangman/words/word_list.hpp"

#include <string>
#include <string_view>

// Reads entries from a file. The format is the one that `--format` names, else the one
// of the file's ending, else the one that its text surely fits, else the word file.
namespace hangman::importer {

struct Imported {
    Reading reading;
    std::string encoding;
    std::string own_letters; ///< What its `# letters:` comments name.
};

/// `-` is standard input. Throws Unreadable, Ambiguous or MisplacedOption.
Imported import_file(const os::Path& path, const ImportOptions& options);

/// Works like `import_file`, on the `bytes` already read from `path`.
Imported import_bytes(std::string bytes, const os::Path& path, const ImportOptions& options);

/// Reads a file in another format as a list to play. Warns of the rows that it refuses.
words::WordList import_as_list(const os::Path& path, const text::NamedEncoding& encoding);

/// Returns the format that the ending of `path` stands for, or null for a word file.
const Format* format_of_name(const os::Path& path);

/// Returns the format that most of a word file's `text` looks like, or null. Reads only a sample.
const Format* format_resembled(std::string_view text);

} // namespace hangman::importer
