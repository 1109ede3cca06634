#pragma once

#include "hangman/store/import/document.hpp"
#include "hangman/store/import/sample.hpp"

#include <cstddef>
#include <optional>

// Which of comma, semicolon and tab parts the cells of a text.
namespace hangman::store {

/// How a sample's lines use one separator, outside quotes.
struct SeparatorUse {
    char separator;
    bool has_header = false; ///< One of the first lines is a header when split at it.
    std::size_t lines = 0;
    /// Lines that use it as prose doesn't: with no space after it, and not inside a number.
    std::size_t tight_lines = 0;
};

SeparatorUse separator_use(const Sample& sample, char separator);

/// What Excel's first line, `sep=;`, names.
std::optional<char> declared_separator(std::string_view text);

/// Asks if two are equally likely.
char guess_separator(const Document& document, const Sample& sample);

} // namespace hangman::store
