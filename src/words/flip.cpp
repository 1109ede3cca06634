#include "hangman/words/flip.hpp"

#include "hangman/text/note.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/alternatives.hpp"
#include "hangman/words/sections.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace hangman::words {

namespace {

/// A colon in a note, or in a time such as `12:00`, does not count.
std::string_view before_colon(std::string_view clue) {
    for (char32_t last = 0; const auto [run, is_note] : text::split_notes(clue)) {
        for (std::string_view rest = is_note ? "" : run; !rest.empty();) {
            const char* const at = rest.data();
            const char32_t sign = text::next_char(rest);
            const bool is_time =
                text::is_digit(last) && !rest.empty() && text::is_digit(text::first_char(rest));
            if (sign == U'：' || (sign == U':' && !is_time)) {
                return {clue.data(), at};
            }
            last = sign;
        }
    }
    return clue;
}

} // namespace

Flipped flip(const WordList& list) {
    constexpr std::size_t most_words = 4;
    const auto is_short = [](std::string_view answer) {
        return text::count_words(text::without_notes(answer)) <= most_words;
    };
    std::vector<Entry> cards;
    std::unordered_map<text::Fingerprint, std::size_t> places;
    std::vector<bool> has_card(list.size());
    list.for_each_clue([&](Index index, const Entry& line) {
        const std::string word(list.word(index));
        const Entry card = tidy(before_colon(line.clue), word);
        if (fault_in(card) || !std::ranges::all_of(alternatives_in(card.word), is_short)) {
            return;
        }
        has_card[index] = true;
        if (const auto [place, is_new] =
                places.try_emplace(text::fingerprint(card.word), cards.size());
            is_new) {
            cards.push_back({card.word, word, line.section});
        } else if (std::string& shown = cards[place->second].clue;
                   shown.size() + word.size() + 2 <= longest_clue && !has_meaning(shown, word)) {
            shown += "; " + word;
        }
    });
    // The list's own letters are left behind, as they are those of the other language.
    std::string text;
    for (std::string_view section; const Entry& card : cards) {
        text += std::exchange(section, card.section) == card.section
                    ? ""
                    : format_heading(card.section) + '\n';
        text += format_line(card) + '\n';
    }
    return {WordList(std::move(text)),
            static_cast<std::size_t>(std::ranges::count(has_card, false))};
}

} // namespace hangman::words
