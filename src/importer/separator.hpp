#pragma once

#include "hangman/importer/document.hpp"
#include "hangman/importer/sample.hpp"

#include <cstddef>
#include <optional>

// Decides whether commas, semicolons, tabs or bars separate the cells of a text.
namespace hangman::importer {

/// How a sample's lines use one separator, outside quotes and numbers such as 10,000.
struct SeparatorUse {
    bool has_header = false; ///< The first line that has it is a header.
    std::size_t lines = 0;
    /// Lines that use it as prose doesn't: with no space after it, and not between digits.
    std::size_t tight_lines = 0;
};

SeparatorUse separator_use(const Sample& sample, char separator);

/// Whether the sample has a header when split at one of those.
bool has_table_header(const Sample& sample);

/// Returns the separator that a first line such as Excel's `sep=;` names.
std::optional<char> declared_separator(std::string_view text);

/// Returns what `--separator` names. Throws MisplacedOption unless that is one byte.
std::optional<char> named_separator(const ImportOptions& options);

/// Returns the alternative that settles a doubt with `--separator`.
Alternative split_at(char separator);

/// Throws Doubt if two separators are equally likely.
char guess_separator(const Document& document, const Sample& sample);

} // namespace hangman::importer
