#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace hangman::text {

/// `next_char` returns this for a byte that starts no valid character.
constexpr char32_t bad_byte = 0x110000;

/// Does the work of `next_char` where the first byte is not ASCII.
char32_t next_multibyte_char(std::string_view& text);

/// Takes one character, or one bad byte, off the front of `text`, which must not be empty.
inline char32_t next_char(std::string_view& text) {
    const auto byte = static_cast<unsigned char>(text.front());
    if (byte >= 0x80) {
        return next_multibyte_char(text);
    }
    text.remove_prefix(1);
    return byte;
}

/// Takes one character, or one bad byte, off the back of `text`, which must not be empty.
char32_t last_char(std::string_view& text);

/// Returns the first character of `text`, which must not be empty.
inline char32_t first_char(std::string_view text) {
    return next_char(text);
}

/// Whether any character of `text` passes `test`. A bad byte is tested as `bad_byte`.
template <typename Test>
bool any_char(std::string_view text, Test test) {
    while (!text.empty()) {
        if (test(next_char(text))) {
            return true;
        }
    }
    return false;
}

/// Returns `text` without the characters at one end that are `unwanted`. `take` is `next_char` for
/// the front, or `last_char` for the back.
std::string_view without_run(std::string_view text, const auto& take, const auto& unwanted) {
    for (std::string_view rest = text; !rest.empty() && unwanted(take(rest));) {
        text = rest;
    }
    return text;
}

void append(std::string& text, char32_t character);

/// Decodes `text`. A bad byte comes out as `bad_byte`.
std::u32string to_chars(std::string_view text);
std::string to_utf8(std::u32string_view characters);

/// Returns `text` without the characters that are `unwanted`. Bad bytes stay.
std::string without(std::string_view text, bool (*unwanted)(char32_t));

bool is_ascii(std::string_view text);
/// Whether `text` is ASCII with no control character.
bool is_plain_ascii(std::string_view text);
bool is_valid_utf8(std::string_view text);

} // namespace hangman::text
