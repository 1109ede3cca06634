#pragma once

#include "hangman/importer/document.hpp"
#include "hangman/importer/reading.hpp"
#include "hangman/importer/sample.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace hangman::importer {

/// One kind of source. Each is a file in src/importer/formats and a row of `formats()`.
struct Format {
    std::string_view name;        ///< What `--format` takes.
    std::string_view description; ///< "a numbered or bulleted list".
    /// Files with these endings are read as this format, by `-w` too. In lower case.
    std::vector<std::string_view> extensions;
    /// Of `--skip`, `--column` and `--clue-column`, those that it accepts.
    std::vector<std::string_view> options;
    /// One of these bytes comes in every `longest_field` of a sound file.
    std::string_view delimiters = "\r\n";

    Fit (*fit)(const Sample& sample) = nullptr;
    /// `reading.how` starts as the description. Gives up by the means of Document.
    void (*read)(const Document& document, Reading& reading) = nullptr;
    /// Only for a format whose files say what their encoding is.
    text::NamedEncoding (*declared_encoding)(const os::Path& path,
                                             std::string_view bytes) = nullptr;
};

/// Of two that fit a text equally well, the earlier is taken. The last is the word file.
std::span<const Format> formats();

} // namespace hangman::importer
