#include "hangman/text/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace hangman::text {
namespace {

bool is_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
}

/// Whether `text` is valid and has only characters of one or two bytes. The loop has no branch, so
/// that the compiler checks many bytes at a time.
bool is_valid_below_u800(std::string_view text) {
    const auto starts_pair = [](char byte) {
        return static_cast<unsigned char>(static_cast<unsigned char>(byte) - 0xC2) <= 0xDF - 0xC2;
    };
    const auto is_lead = [](char byte) { return static_cast<unsigned char>(byte) >= 0xC0; };
    if (text.empty()) {
        return true;
    }
    unsigned char wrong = 0;
    for (std::size_t i = 1; i < text.size(); ++i) {
        wrong |= static_cast<unsigned char>(starts_pair(text[i - 1]) != is_continuation(text[i]));
        wrong |= static_cast<unsigned char>(starts_pair(text[i - 1]) != is_lead(text[i - 1]));
    }
    return wrong == 0 && !is_continuation(text.front()) && !is_lead(text.back());
}

} // namespace

char32_t next_multibyte_char(std::string_view& text) {
    utf8proc_int32_t character = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &character);
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    return size > 0 ? static_cast<char32_t>(character) : bad_byte;
}

char32_t last_char(std::string_view& text) {
    std::size_t size = 1;
    while (size < 4 && size < text.size() && is_continuation(text[text.size() - size])) {
        ++size;
    }
    std::string_view tail = text.substr(text.size() - size);
    const char32_t character = next_char(tail);
    text.remove_suffix(tail.empty() ? size : 1);
    return tail.empty() ? character : bad_byte;
}

void append(std::string& text, char32_t character) {
    if (character < 0x80 || character >= bad_byte) {
        text += character < 0x80 ? static_cast<char>(character) : '\xFF';
        return;
    }
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(size));
}

std::u32string to_chars(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        characters += next_char(text);
    }
    return characters;
}

std::string to_utf8(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) {
        append(text, character);
    }
    return text;
}

std::string without(std::string_view text, bool (*unwanted)(char32_t)) {
    std::string kept;
    std::string_view run = text;
    while (!text.empty()) {
        const std::size_t left = text.size();
        if (unwanted(next_char(text))) {
            kept += run.substr(0, run.size() - left);
            run = text;
        }
    }
    return kept += run;
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text,
                               [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

bool is_plain_ascii(std::string_view text) {
    // The loop never stops early, so that the compiler can test many bytes at once.
    unsigned char has_other = 0;
    for (const char byte : text) {
        has_other |= static_cast<unsigned char>(byte < ' ' || byte > '~');
    }
    return has_other == 0;
}

bool is_valid_utf8(std::string_view text) {
    return is_valid_below_u800(text) || !any_char(text, [](char32_t c) { return c == bad_byte; });
}

} // namespace hangman::text
