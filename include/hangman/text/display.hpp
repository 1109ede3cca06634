#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Putting users' text on a terminal.
namespace hangman::text {

/// With control characters and bad bytes spelled out, as `\x1b`, so that it can only be text.
std::string printable(std::string_view text);

/// Terminal columns, as `wcwidth` counts them in a UTF-8 locale.
std::size_t width(char32_t character);
std::size_t width(std::string_view text);

/// The longest start of `text` that fits in `columns`.
std::string_view fit(std::string_view text, std::size_t columns);

/// `text`, or its start and `...` if it is wider than `columns`.
std::string shorten(std::string_view text, std::size_t columns);

/// With spaces after it to fill `columns`.
std::string pad(std::string_view text, std::size_t columns);

/// "1 life", "12,000 lives". With no `plural`, it adds an s.
std::string counted(std::size_t count, std::string_view singular, std::string_view plural = {});

/// "12,000".
std::string grouped(std::size_t number);

} // namespace hangman::text
