#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// Character classes, letter case and composition. Every function is safe on invalid UTF-8.
namespace hangman::text {

/// Turkic casing pairs I with ı and İ with i.
enum class Casing : std::uint8_t { standard, turkic };

/// A letter that can be guessed. Signs that Unicode files as letters, such as ʻ º ª, are not.
bool is_letter(char32_t character);
bool is_digit(char32_t character);
bool is_mark(char32_t character);
bool is_space(char32_t character);
/// Zero-width characters: joiners, the soft hyphen, variation selectors, a stray BOM.
bool is_invisible(char32_t character);
/// Characters that steer a terminal or reorder its text.
bool is_control(char32_t character);
bool is_apostrophe(char32_t character);
bool is_hyphen(char32_t character);

/// One lower-case character for all cases of a letter: ς and Σ give σ, but ß stays.
char32_t fold_case(char32_t character, Casing casing = Casing::standard);
std::string lower(std::string_view text, Casing casing = Casing::standard);
std::string upper(std::string_view text, Casing casing = Casing::standard);

/// NFC. Invalid text comes back unchanged.
std::string compose(std::string_view text);
/// NFKD. Invalid text comes back unchanged.
std::u32string decompose(std::string_view text);

/// Without spaces, tabs and zero-width characters at either end.
std::string_view trim(std::string_view text);

/// How many letters and digits a board of `text` has.
std::size_t count_cells(std::string_view text);

} // namespace hangman::text
