#pragma once

#include "hangman/importer/ambiguous.hpp"
#include "hangman/importer/detection.hpp"
#include "hangman/importer/reading.hpp"
#include "hangman/words/word_list.hpp"

#include <string_view>

// Reads entries from a file: a format's reader gives rows, the layout stage finds the entries in
// them, and the result is checked for junk.
namespace hangman::importer {

/// Reads the `bytes` of the file at `path`. Throws Ambiguous, Unreadable or MisplacedOption.
Reading import_bytes(std::string_view bytes, const os::Path& path, const ImportOptions& options);

/// Reads a file in another format as a list to play. Warns of the rows that it refuses.
words::WordList import_as_list(const os::Path& path, const text::NamedEncoding& encoding);

} // namespace hangman::importer
