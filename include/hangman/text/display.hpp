#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// These functions make users' text safe for a terminal, and fit it into columns.
namespace hangman::text {

/// Escapes control characters and bad bytes, as `\x1b`, so that they can't steer a terminal.
std::string printable(std::string_view text);

/// Counts terminal columns, as `wcwidth` does in a UTF-8 locale.
std::size_t width(char32_t character);
std::size_t width(std::string_view text);

/// Returns the longest prefix of `text` that fits in `columns`, and splits no cluster.
std::string_view fit(std::string_view text, std::size_t columns);

/// Cuts `text` short and ends it with `...` if it is wider than `columns`.
std::string shorten(std::string_view text, std::size_t columns);

/// Appends spaces to fill `columns`.
std::string pad(std::string_view text, std::size_t columns);

/// Formats a count, as "1 life" or "12,000 lives". The default plural adds an s.
std::string counted(std::size_t count, std::string_view singular, std::string_view plural = {});

/// Separates thousands, as in "12,000".
std::string grouped(std::size_t number, std::string_view separator = ",");

/// Returns nullopt unless all of `digits` is one number.
std::optional<std::size_t> whole_number(std::string_view digits, int base = 10);

} // namespace hangman::text
