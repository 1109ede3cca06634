#include "hangman/words/alternatives.hpp"

#include "hangman/text/note.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

#include <algorithm>

namespace hangman::words {
namespace {

/// Cuts `entry` at each of the signs that stands outside its notes. A part with no letter or digit
/// is dropped.
std::vector<std::string_view> cut_at(std::string_view entry,
                                     std::initializer_list<std::string_view> signs) {
    std::vector<std::string_view> parts;
    const char* start = entry.data();
    const char* const end = start + entry.size();
    for (const text::Run& run : text::split_notes(entry)) {
        for (auto rest = run.is_note ? "" : run.text; !rest.empty(); rest.remove_prefix(1)) {
            const auto* sign = std::ranges::find_if(signs, [&](auto one) {
                return std::string_view(rest.data(), end).starts_with(one);
            });
            if (sign != signs.end() && rest.data() >= start) {
                parts.push_back(text::trim({start, rest.data()}));
                start = rest.data() + sign->size();
            }
        }
    }
    parts.push_back(text::trim({start, end}));
    std::erase_if(parts, [](auto part) { return !text::any_char(part, text::is_cell); });
    return parts;
}

} // namespace

std::vector<std::string_view> alternatives_in(std::string_view entry) {
    std::vector<std::string_view> parts = cut_at(entry, {";", "；", " / "});
    if (parts.size() > 1) {
        return parts;
    }
    // A bare slash also writes `AC/DC`, `24/7` and `Lehrer/innen`, which are each one answer.
    parts = cut_at(entry, {"/"});
    const auto is_word = [&](std::string_view part) {
        const std::string word = text::without_notes(part);
        return std::ranges::count_if(text::to_chars(word), text::is_letter) >= 3 &&
               text::starts_with_capital(word) ==
                   text::starts_with_capital(text::without_notes(parts.front()));
    };
    const bool are_words = parts.size() > 1 && std::ranges::all_of(parts, is_word) &&
                           !text::any_char(text::without_notes(entry), text::is_space);
    return are_words ? parts : std::vector{entry};
}

bool has_meaning(std::string_view clue, std::string_view meaning) {
    const auto framed = [](std::string_view text) { return "; " + std::string(text) + "; "; };
    return clue == meaning || framed(clue).find(framed(meaning)) != std::string::npos;
}

} // namespace hangman::words
