#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// Character classes, letter case and composition. Every function is safe on invalid UTF-8.
namespace hangman::text {

/// Turkic casing pairs I with ı and İ with i.
enum class Casing : std::uint8_t { standard, turkic };

/// Whether it can be guessed as a letter. ʻ º ª can't, though Unicode files them as letters.
bool is_letter(char32_t character);
bool is_digit(char32_t character);
/// Whether it is a letter or a digit, and so fills a cell of a board.
bool is_cell(char32_t character);
/// A symbol is a sign that means something alone, as `€`, `+` and an emoji do.
bool is_symbol(char32_t character);
bool is_mark(char32_t character);
bool is_space(char32_t character);
/// Matches zero-width characters: joiners, the soft hyphen, variation selectors, a stray BOM.
bool is_invisible(char32_t character);
/// Matches characters that steer a terminal or reorder its text.
bool is_control(char32_t character);
bool is_apostrophe(char32_t character);
bool is_hyphen(char32_t character);

/// How a character takes part in the order of a line. Digits always run from the left.
enum class Direction : std::uint8_t { neutral, left_to_right, right_to_left, digit };
Direction direction_of(char32_t character);

/// Maps all cases of a letter to one lower-case character: ς and Σ become σ, but ß stays.
char32_t fold_case(char32_t character, Casing casing = Casing::standard);
bool starts_with_capital(std::string_view text);
std::string lower(std::string_view text, Casing casing = Casing::standard);
std::string upper(std::string_view text, Casing casing = Casing::standard);

/// Normalises to NFC. Invalid text comes back unchanged.
std::string compose(std::string_view text);
/// Normalises to NFKD. Invalid text comes back unchanged.
std::u32string decompose(std::string_view text);

/// Does the work of `trim` for a text that may have a blank at an end.
std::string_view trim_blanks(std::string_view text);

/// Strips spaces, tabs and zero-width characters from both ends.
inline std::string_view trim(std::string_view text) {
    // Import trims each cell several times, and few have anything to lose. No blank is visible
    // ASCII, or has a first byte from C3 to D7, as Latin, Greek, Cyrillic and Hebrew letters do.
    const auto is_visible = [](char byte) { return byte > ' ' && byte < '\x7F'; };
    const auto is_lead = [](char byte) { return byte >= '\xC3' && byte <= '\xD7'; };
    const bool is_trimmed = text.size() > 1 &&
                            (is_visible(text.front()) || is_lead(text.front())) &&
                            (is_visible(text.back()) || is_lead(text[text.size() - 2]));
    return is_trimmed || text.empty() ? text : trim_blanks(text);
}

/// Takes what a reader sees as one character off `text`, which is not empty: a letter with its
/// marks, a flag or a joined emoji. Unlike a grapheme cluster, it never has a second letter or
/// digit.
std::string_view take_cluster(std::string_view& text);
/// Returns false if `character` always starts a cluster.
bool may_extend_cluster(char32_t character);

/// Counts the letters and digits to be guessed in `text`, which are not those of its notes.
std::size_t count_cells(std::string_view text);

/// Counts the runs between spaces that have a letter or a digit.
std::size_t count_words(std::string_view text);

} // namespace hangman::text
