#include "hangman/words/junk.hpp"

#include "hangman/messages/lists.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/pair.hpp"

#include <algorithm>
#include <array>

namespace hangman::words {
namespace {

bool holds_any(std::string_view word, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(
        parts, [&](std::string_view part) { return word.find(part) != std::string_view::npos; });
}

/// Detects lost letters, and UTF-8 that was read as Windows-1252: the character for a common lead
/// byte, then one for a continuation byte.
bool is_garbled(std::string_view field) {
    constexpr std::u32string_view leads = U"ÂÃÄÅÎÏÐÑ";
    constexpr std::u32string_view tails = U"€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ";
    for (char32_t previous = 0; !field.empty();) {
        const char32_t current = text::next_char(field);
        if (current == U'\uFFFD' || (previous == U'â' && current == U'€') ||
            (previous == U'ï' && current == U'»') ||
            (previous > 0x7F && leads.find(previous) != std::u32string_view::npos &&
             ((current >= 0xA0 && current <= 0xBF) ||
              tails.find(current) != std::u32string_view::npos))) {
            return true;
        }
        previous = current;
    }
    return false;
}

/// An HTML tag counts only with a closing tag or an attribute, as a lone `<div>` may be a word to
/// learn.
bool is_markup(std::string_view word) {
    return holds_any(word,
                     {"</", "/>", "<br>", "=\"", "&nbsp;", "&amp;", "&#", "](", "{{", "[sound:"}) ||
           word.find("**") != word.rfind("**") || (word.starts_with('\\') && word.ends_with('}'));
}

/// Looks for the quotes, brackets and line endings that hold a program's data together.
bool is_code(std::string_view word) {
    return holds_any(word, {"\",", "\":", "',", "':", "[\"", "['", "(\"", "('", "= [", "= {",
                            "= \"", ": \"", "\\u0"}) ||
           word.starts_with("//") || word.starts_with("<?") ||
           (word.size() > 2 && word.front() == '\'' && word.back() == '\'') ||
           word.ends_with(';') || word.ends_with('{') || word.ends_with('[') || word.ends_with(',');
}

bool has_meaning_attached(std::string_view word) {
    if (const auto pair = split_pair(word)) {
        // A meaning needs a letter, and one character is too little of a word before a change of
        // script, or of an unusual sign. So `Apollo  11`, `T 恤` and `and/or` are single entries.
        return !pair->is_like_title() && text::any_char(pair->meaning, text::is_letter) &&
               (pair->joiner != Joiner::change_of_script || pair->word.size() > 2) &&
               (pair->joiner != Joiner::other_sign || text::trim(pair->sign()).size() > 1);
    }
    // A comma or semicolon right before a letter marks a table's row, since prose has a space
    // there.
    const std::size_t comma = word.find_first_of(",;");
    return comma < word.size() - 1 && comma > 0 &&
           text::is_letter(text::first_char(word.substr(comma + 1)));
}

struct JunkTest {
    Junk junk;
    bool (*matches)(std::string_view word);
    messages::Text description;
    std::size_t one_in; ///< A list is junk if at least one word in this many matches.
};

/// The rows are in the order of `Junk`. Only words with accents can be garbled, so a smaller share
/// of garbled words is enough.
constexpr auto junk_tests = std::to_array<JunkTest>({
    {Junk::garbled, is_garbled, messages::garbled_text, 10},
    {Junk::markup, is_markup, messages::markup, 4},
    {Junk::code, is_code, messages::code, 4},
    {Junk::meaning_attached, has_meaning_attached, messages::meaning_attached, 4},
});

} // namespace

bool looks_like(Junk junk, std::string_view word) {
    return junk_tests[static_cast<std::size_t>(junk)].matches(word);
}

messages::Text describe(Junk junk) {
    return junk_tests[static_cast<std::size_t>(junk)].description;
}

std::optional<JunkFound> junk_among(std::span<const std::string_view> words) {
    for (const JunkTest& test : junk_tests) {
        const auto count = static_cast<std::size_t>(std::ranges::count_if(words, test.matches));
        if (count >= std::clamp<std::size_t>(words.size(), 1, 2) &&
            count * test.one_in >= words.size()) {
            return JunkFound{test.junk, std::string(*std::ranges::find_if(words, test.matches))};
        }
    }
    return std::nullopt;
}

} // namespace hangman::words
