#include "hangman/text/unicode.hpp"

#include "hangman/text/note.hpp"
#include "hangman/text/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace hangman::text {
namespace {

utf8proc_int32_t code(char32_t character) {
    return static_cast<utf8proc_int32_t>(character);
}

utf8proc_category_t category(char32_t character) {
    return utf8proc_category(code(character));
}

bool between(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}

bool is_raised_or_lowered(char32_t c) {
    return c == U'ª' || c == U'º' || between(c, 0x2B0, 0x2FF) || between(c, 0x1D2C, 0x1D6A) ||
           between(c, 0x2070, 0x209F);
}

/// Unicode files these as letters, but keeps each in one cluster with the letter before it: the
/// Thai and Lao am, half-width voicing marks, and Korean vowels and finals that did not compose.
bool is_dependent_letter(char32_t c) {
    return c == 0xE33 || c == 0xEB3 || between(c, 0xFF9E, 0xFF9F) || between(c, 0x1160, 0x11FF) ||
           between(c, 0xD7B0, 0xD7FF);
}

std::string normalise(std::string_view text, int options) {
    utf8proc_uint8_t* mapped = nullptr;
    const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                   static_cast<utf8proc_ssize_t>(text.size()), &mapped,
                                   static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE));
    if (size < 0) {
        return std::string(text);
    }
    std::string result(reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(size));
    std::free(mapped);
    return result;
}

char32_t lower_case(char32_t character, Casing casing) {
    if (casing == Casing::turkic && character == U'I') {
        return U'ı';
    }
    if (character < 0x80) {
        return between(character, U'A', U'Z') ? character + (U'a' - U'A') : character;
    }
    return static_cast<char32_t>(utf8proc_tolower(code(character)));
}

char32_t upper_case(char32_t character, Casing casing) {
    if (casing == Casing::turkic && character == U'i') {
        return U'İ';
    }
    // Georgian letters stay small, as their capitals are used only on signs and few fonts have
    // them.
    if (between(character, 0x10D0, 0x10FF)) {
        return character;
    }
    return static_cast<char32_t>(utf8proc_toupper(code(character)));
}

std::string with_case(std::string_view text, Casing casing, char32_t (*change)(char32_t, Casing)) {
    std::string result;
    while (!text.empty()) {
        append(result, change(next_char(text), casing));
    }
    return result;
}

} // namespace

bool is_letter(char32_t character) {
    if (character < 0x80) {
        return between(character | 0x20, U'a', U'z');
    }
    constexpr char32_t tatweel = 0x640;
    const auto kind = category(character);
    // Unicode files the Han character for zero as a number, and those for one to nine as letters.
    return ((kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_LO) || character == U'〇') &&
           !is_raised_or_lowered(character) && !is_dependent_letter(character) &&
           character != tatweel;
}

bool is_symbol(char32_t character) {
    return category(character) >= UTF8PROC_CATEGORY_SM &&
           category(character) <= UTF8PROC_CATEGORY_SO;
}

bool is_digit(char32_t character) {
    return category(character) == UTF8PROC_CATEGORY_ND;
}

bool is_cell(char32_t character) {
    return is_letter(character) || is_digit(character);
}

bool is_mark(char32_t character) {
    const auto kind = category(character);
    return (kind >= UTF8PROC_CATEGORY_MN && kind <= UTF8PROC_CATEGORY_ME) ||
           is_dependent_letter(character);
}

bool is_space(char32_t character) {
    // Unicode has no other space below the Ogham one, which spares most text the look-up.
    return character == U' ' || character == U'\u00A0' ||
           (character >= U'\u1680' && category(character) == UTF8PROC_CATEGORY_ZS);
}

bool is_invisible(char32_t c) {
    return c == 0xAD || c == 0x61C || between(c, 0x200B, 0x200F) || between(c, 0x2060, 0x2064) ||
           between(c, 0xFE00, 0xFE0F) || c == 0xFEFF;
}

bool is_control(char32_t c) {
    return c < 0x20 || between(c, 0x7F, 0x9F) || between(c, 0x2028, 0x202E) ||
           between(c, 0x2066, 0x2069);
}

bool is_apostrophe(char32_t c) {
    return c == U'\'' || c == U'’' || c == U'‘' || c == U'ʼ' || c == U'ʻ' || c == U'`' ||
           c == U'´' || c == U'′' || c == U'＇';
}

bool is_hyphen(char32_t character) {
    return category(character) == UTF8PROC_CATEGORY_PD;
}

Direction direction_of(char32_t character) {
    switch (utf8proc_get_property(code(character))->bidi_class) {
    case UTF8PROC_BIDI_CLASS_L: return Direction::left_to_right;
    case UTF8PROC_BIDI_CLASS_R:
    case UTF8PROC_BIDI_CLASS_AL: return Direction::right_to_left;
    case UTF8PROC_BIDI_CLASS_EN:
    case UTF8PROC_BIDI_CLASS_AN: return Direction::digit;
    default: return Direction::neutral;
    }
}

char32_t fold_case(char32_t character, Casing casing) {
    const char32_t lowered = lower_case(character, casing);
    if (lowered < 0x80 || lowered == bad_byte ||
        utf8proc_get_property(code(lowered))->casefold_seqindex == UINT16_MAX) {
        return lowered;
    }
    // Full folding is used only where it yields one character, so ß never becomes ss.
    std::array<utf8proc_int32_t, 4> folded{};
    const auto size =
        utf8proc_decompose_char(code(lowered), folded.data(), 4, UTF8PROC_CASEFOLD, nullptr);
    return size == 1 ? static_cast<char32_t>(folded[0]) : lowered;
}

bool starts_with_capital(std::string_view text) {
    const char32_t first = text.empty() ? 0 : first_char(text);
    return is_letter(first) && first != U'ς' && fold_case(first) != first;
}

std::string lower(std::string_view text, Casing casing) {
    return with_case(text, casing, lower_case);
}

std::string upper(std::string_view text, Casing casing) {
    return with_case(text, casing, upper_case);
}

std::string compose(std::string_view text) {
    // Nothing below U+0300, or in basic Cyrillic, changes under NFC.
    const bool composed = std::ranges::all_of(text, [](char c) {
        const auto byte = static_cast<unsigned char>(c);
        return byte < 0xCC || byte == 0xD0 || byte == 0xD1;
    });
    return composed ? std::string(text) : normalise(text, UTF8PROC_COMPOSE);
}

std::u32string decompose(std::string_view text) {
    return to_chars(normalise(text, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT));
}

std::string_view trim_blanks(std::string_view text) {
    // A variation selector is not stripped, as it belongs to the character before it.
    const auto is_blank = [](char32_t c) {
        return c == U'\t' || is_space(c) || (is_invisible(c) && !between(c, 0xFE00, 0xFE0F));
    };
    return without_run(without_run(text, next_char, is_blank), last_char, is_blank);
}

std::string_view take_cluster(std::string_view& text) {
    const auto is_sign = [](char32_t c) { return c != bad_byte && !is_cell(c); };
    const std::string_view whole = text;
    char32_t last = next_char(text);
    const bool is_of_signs = is_sign(last);
    utf8proc_int32_t state = 0;
    for (std::string_view rest = text; !rest.empty() && (rest.front() & 0x80) != 0; text = rest) {
        const char32_t next = next_char(rest);
        const bool joins_signs = is_of_signs && is_sign(next) &&
                                 !utf8proc_grapheme_break_stateful(code(last), code(next), &state);
        if (!joins_signs && !is_mark(next) && !is_invisible(next)) {
            break;
        }
        last = next;
    }
    return whole.substr(0, whole.size() - text.size());
}

bool may_extend_cluster(char32_t character) {
    return character >= 0x80 && !is_cell(character);
}

std::size_t count_cells(std::string_view text) {
    const std::string composed = may_have_note(text) ? compose(without_notes(text)) : compose(text);
    std::size_t cells = 0;
    for (std::string_view rest = composed; !rest.empty();) {
        cells += is_cell(next_char(rest)) ? 1U : 0U;
    }
    return cells;
}

std::size_t count_words(std::string_view text) {
    std::size_t words = 0;
    for (bool is_counted = false; !text.empty();) {
        const char32_t character = next_char(text);
        words += !is_counted && is_cell(character) ? 1U : 0U;
        is_counted = is_cell(character) || (is_counted && !is_space(character));
    }
    return words;
}

} // namespace hangman::text
