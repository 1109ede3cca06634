#include "hangman/game/answer.hpp"

#include "hangman/text/join.hpp"
#include "hangman/text/note.hpp"
#include "hangman/words/alternatives.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <utility>

namespace hangman::game {
namespace {

using text::Glyph;

std::string_view key_of(const Glyph& glyph) {
    return glyph.key.text;
}

std::string_view spelling_of(const Glyph& glyph) {
    return glyph.spelled();
}

bool spells(std::string_view typed, std::string_view answer, const text::Alphabet& alphabet) {
    // ß may be typed as its key or as its spelling.
    return std::ranges::any_of(std::array{spelling_of, key_of}, [&](auto letters_of) {
        const std::string letters = text::join(alphabet.split(typed), "", letters_of);
        std::set<std::size_t> reached{0}; // The runs so far can spell this many bytes of it.
        for (const text::Run& run : text::split_notes(answer)) {
            const std::string part = text::join(alphabet.split(run.text), "", letters_of);
            for (const std::size_t at :
                 std::exchange(reached, run.is_note ? reached : std::set<std::size_t>())) {
                if (letters.compare(at, part.size(), part) == 0) {
                    reached.insert(at + part.size());
                }
            }
        }
        return reached.contains(letters.size());
    });
}

Difference compare(const std::vector<Glyph>& typed, const std::vector<Glyph>& right) {
    const auto is_same = [](const Glyph& a, const Glyph& b) {
        return a.kind == b.kind && a.key == b.key;
    };
    const auto [own, other] = std::ranges::mismatch(typed, right, is_same);
    const auto [own_end, other_end] =
        std::mismatch(typed.rbegin(), std::reverse_iterator(own), right.rbegin(),
                      std::reverse_iterator(other), is_same);
    const auto text_of = [](auto first, auto end) {
        return text::join(std::span(first, end), "", &Glyph::text);
    };
    return {text_of(typed.begin(), own), text_of(own, own_end.base()),
            text_of(other, other_end.base()), text_of(own_end.base(), typed.end())};
}

} // namespace

bool is_answer(std::string_view typed, std::string_view entry, const text::Alphabet& alphabet) {
    const std::vector<std::string_view> answers = words::alternatives_in(entry);
    const auto is_alternative = [&](std::string_view one) {
        return std::ranges::any_of(answers,
                                   [&](auto answer) { return spells(one, answer, alphabet); });
    };
    return spells(typed, entry, alphabet) ||
           (answers.size() > 1 &&
            (is_alternative(typed) ||
             std::ranges::all_of(words::alternatives_in(typed), is_alternative)));
}

std::vector<std::string> words_with_clue(const words::WordList& list, std::string_view clue) {
    std::vector<std::string> found;
    for (words::Index index = 0; index < list.size(); ++index) {
        // The sizes are compared first, which keeps a long list quick.
        if (const words::Entry entry = list.has_clue(index) ? list.entry(index) : words::Entry();
            entry.clue.size() == clue.size() &&
            text::is_same_entry(entry.clue, clue, text::Casing::standard)) {
            found.push_back(entry.word);
        }
    }
    return found;
}

Difference difference_of(std::string_view typed, std::string_view entry,
                         const text::Alphabet& alphabet) {
    const text::Alphabet strict = alphabet.strictly();
    std::vector<Difference> all;
    for (const std::string_view answer : words::alternatives_in(entry)) {
        all.push_back(
            compare(strict.split(typed),
                    strict.split(text::lower(text::without_notes(answer), strict.casing()))));
    }
    return std::ranges::min(all, {}, [](const Difference& one) { return one.typed.size(); });
}

} // namespace hangman::game
