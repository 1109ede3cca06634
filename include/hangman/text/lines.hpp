#pragma once

#include <algorithm>
#include <string_view>

namespace hangman::text {

/// Returns `text` up to its first line end.
inline std::string_view first_line(std::string_view text) {
    return {text.begin(),
            std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; })};
}

/// Counts a byte in a whole file. The inner loop has a fixed length so that the compiler vectorises
/// it, as it does not `std::ranges::count` at -O2.
inline std::size_t count_byte(std::string_view text, char byte) {
    constexpr std::size_t block = 128;
    std::size_t count = 0;
    for (; text.size() >= block; text.remove_prefix(block)) {
        unsigned char in_block = 0;
        for (std::size_t i = 0; i < block; ++i) {
            in_block += text[i] == byte;
        }
        count += in_block;
    }
    return count + static_cast<std::size_t>(std::ranges::count(text, byte));
}

/// Takes the first line off `text`, and returns it without its LF, CRLF or CR.
inline std::string_view take_line(std::string_view& text) {
    const std::string_view line = first_line(text);
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

} // namespace hangman::text
