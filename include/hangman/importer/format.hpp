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
    std::string_view description; ///< Such as "a numbered or bulleted list".
    /// Files with these lower-case endings are read as this format, by `-w` too.
    std::vector<std::string_view> extensions;
    /// Which of `--skip`, `--column` and `--clue-column` it accepts.
    std::vector<std::string_view> options;
    /// A valid file has one of these in every `longest_field` bytes.
    std::string_view delimiters = "\r\n";

    Fit (*fit)(const Sample& sample) = nullptr;
    /// `reading.how` starts as the description. Fails through `Document::reject` or `ask`.
    void (*read)(const Document& document, Reading& reading) = nullptr;
    /// Is null unless the format's files declare their encoding.
    text::NamedEncoding (*declared_encoding)(const os::Path& path,
                                             std::string_view bytes) = nullptr;
};

/// If two formats fit a text equally well, the earlier wins. The last is the word file.
std::span<const Format> formats();

} // namespace hangman::importer
