#pragma once

#include <algorithm>
#include <string_view>

namespace hangman::text {

/// Returns `text` up to its first line end.
inline std::string_view first_line(std::string_view text) {
    return {text.begin(),
            std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; })};
}

/// Counts a byte in a whole file, several times as fast as `std::ranges::count` does.
std::size_t count_byte(std::string_view text, char byte);

/// Takes the first line off `text`, and returns it without its LF, CRLF or CR.
inline std::string_view take_line(std::string_view& text) {
    const std::string_view line = first_line(text);
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

} // namespace hangman::text
