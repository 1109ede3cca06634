#pragma once

#include "hangman/text/display.hpp"
#include "hangman/text/regex.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/words/pair.hpp"

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the text of one cell or line is like.
namespace hangman::importer {

using LineViews = std::vector<std::string_view>;

/// The characters of Chinese, Japanese and Korean start here.
constexpr char32_t first_cjk = 0x2E80;

constexpr bool is_ascii_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

constexpr bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

constexpr bool holds_any_of(std::string_view text, std::string_view bytes) {
    return text.find_first_of(bytes) != std::string_view::npos;
}

constexpr bool is_one_of(std::string_view text, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, text) != names.end();
}

bool has_letter(std::string_view text);
/// Whether it is what a sheet works out, and no text: a number, a date, `TRUE` or `FALSE`.
bool is_value(std::string_view cell);
using text::starts_with_capital;
/// Counts the words. In a script with no spaces, three characters count as one. An ending such
/// as `-en` is none.
std::size_t count_words(std::string_view text);
/// Whether it has three words or more in a row. A list of forms, as `go, went, gone` or `a / an`,
/// has not.
bool is_phrase(std::string_view text);
/// Whether it is written as a line of prose is, and hardly an entry.
bool is_prose(std::string_view text);
/// Whether it is like `B1.004`, `/kæt/`, `cat.png` or a link.
bool is_like_code(std::string_view cell);
/// Whether it is like `12/03/2024` or `2024-03-12`.
bool is_date(std::string_view text);

/// Returns the number that all of its digits make, so that `1.3` counts on from `1.2`.
std::optional<std::size_t> number_in(std::string_view text);

/// Whether it is a line of a timeline, such as `1066 - Hastings`, and has no other sign.
bool starts_with_year(std::string_view line);

/// Whether it is like `noun`, `adj.`, `f` or `NULL`.
bool is_tag(std::string_view text);
/// Whether `text` is the grammar of `word`, as an ending, a gender or another form is, and no word
/// or clue of its own: `suus, -a, -um`, `bajo/a`, `terra, terrae`.
bool is_grammar_of(std::string_view word, std::string_view text);
/// Whether it has a sign that parts a line more surely than a comma or a semicolon with a space
/// after it does, since those also stand inside words, as in `go, went, gone = gehen`.
bool has_firm_sign(std::string_view text);
/// Whether it is like `-`, which people put in a cell to say that it has nothing.
bool is_placeholder(std::string_view cell);

/// Takes off what stands beside a word and is no part of it: a phonetic spelling, whose letters a
/// game would ask for too, the mark of a footnote, a line to write on, or quotes or stars around
/// it.
std::string_view without_remarks(std::string_view cell);

/// Returns what stands between the brackets or quotes that end the line, such as `cat` for
/// `gato (cat)`, and what stands before those. It is nullopt if the line has no such end.
std::optional<words::Pair> split_enclosure(std::string_view line);

/// Returns text that is set above the line with Unicode's raised digits, so that a power or the
/// number of a footnote does not join what it follows. Letters, as in `1st`, stay as they are.
std::string raised(std::string_view text);

/// Returns the character whose code is the match's first group, in hexadecimal, or whose halves in
/// UTF-16 are its two groups. If there is no such character, it returns the match as it is.
std::string unescaped(const text::RegexMatch& escape);

/// Takes a pair of single or double quotes off its ends.
std::string_view without_quotes(std::string_view text);
/// Replaces each no-break space by a space. Web pages and mail programs write gaps and indents so.
std::string with_plain_spaces(std::string_view text);

/// Trims it, and replaces each line break or tab, with the blanks around that, by one space.
std::string on_one_line(std::string_view text);
/// Takes out each match but for its line ends, so that each line keeps its number.
std::string blanked_out(std::string_view text, const text::Regex& regex);

/// Returns the lines of a cell that are not blank, trimmed.
LineViews lines_in(std::string_view cell);

/// Returns a trimmed line without its `1.`, `a)` or bullet, or nullopt if it has none.
/// Below an item, a hyphen with no space is a bullet too, and starts no suffix.
std::optional<std::string_view> after_marker(std::string_view line, bool is_below_item = false);
inline bool has_marker(std::string_view line) {
    return after_marker(line).has_value();
}
inline std::string_view leading_digits(std::string_view text) {
    return {text.begin(), std::ranges::find_if_not(text, is_ascii_digit)};
}
/// Returns the number that the text starts with, as an item such as `12. cat` does.
inline std::optional<std::size_t> leading_number(std::string_view text) {
    return text::whole_number(leading_digits(text));
}
/// Returns a trimmed line without its marker, or as it is if it has none.
inline std::string_view without_marker(std::string_view line) {
    return after_marker(line).value_or(line);
}

enum class Trait : std::uint8_t {
    number, ///< It is a value, so it may also be a date or a price.
    code,
    phrase,   ///< It is a phrase, and is not written as a title is.
    sentence, ///< It has six words or more, or is prose.
    question,
    tag,
    reading, ///< It is in kana or zhuyin, or has the tone marks of pinyin.
    capital,
    latin,
    unsplit, ///< A reader could take a marker, a count, a meaning, quotes or markup off it.
    listed,  ///< It is unsplit only by the signs of prose, as `big; large` is.
    untidy,  ///< It has another cell's separator, quotes or ending, or markup.
    loose,   ///< A space stands before it, as after a comma in prose.
    item,    ///< It has a number or a bullet before it.
    section, ///< It is like `Week 1`.
};
constexpr std::size_t trait_count = 15;

/// `written` is the cell before it is trimmed, and is not blank.
std::bitset<trait_count> traits_of(std::string_view written);

} // namespace hangman::importer
