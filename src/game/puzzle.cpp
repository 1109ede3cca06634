#include "hangman/game/puzzle.hpp"

#include "hangman/game/answer.hpp"
#include "hangman/text/utf8.hpp"

#include <algorithm>

namespace hangman::game {
namespace {

using text::Glyph;

enum class Ligatures : std::uint8_t { whole, spelled_out, in_parts };

std::vector<Glyph> cells_of(std::span<const Glyph> glyphs, Ligatures ligatures) {
    std::vector<Glyph> cells;
    for (const Glyph& glyph : glyphs) {
        if (ligatures == Ligatures::spelled_out && !glyph.spelling.empty()) {
            std::ranges::move(text::Alphabet().split(glyph.spelling), std::back_inserter(cells));
        } else if (ligatures == Ligatures::in_parts && !glyph.parts.empty()) {
            for (const text::Letter& part : glyph.parts) {
                cells.push_back({part.text, glyph.kind, part, part});
            }
        } else if (glyph.is_cell()) {
            cells.push_back(glyph);
        }
    }
    return cells;
}

bool uncovers(const Glyph& answer, const Glyph& typed) {
    return answer.answers_to(typed.key);
}

} // namespace

std::vector<Note> notes_in(std::string_view entry) {
    std::vector<Note> notes;
    std::size_t place = 0;
    for (auto [run, is_note] :
         text::may_have_note(entry) ? text::split_notes(entry) : std::vector<text::Run>()) {
        if (is_note) {
            notes.push_back({place, std::string(run)});
        }
        for (; !is_note && !run.empty(); ++place) {
            text::take_cluster(run);
        }
    }
    return notes;
}

Puzzle::Puzzle(words::Entry entry, const text::Alphabet& alphabet)
    : entry_(std::move(entry)), glyphs_(alphabet.split(text::without_notes(entry_.word))),
      alphabet_(alphabet), notes_(notes_in(entry_.word)),
      with_notes_(alphabet.split(notes_.empty() ? "" : entry_.word)) {
    for (const Glyph& glyph : glyphs_) {
        if (glyph.is_cell()) {
            classes_.add(glyph.kind, glyph.key.script());
        }
    }
}

bool Puzzle::is_answered_by(std::string_view typed) const {
    return is_answer(typed, entry_.word, alphabet_);
}

bool Puzzle::has(const text::Letter& letter) const {
    return std::ranges::any_of(glyphs_, [&](const Glyph& g) { return g.holds(letter); });
}

std::optional<std::vector<text::Letter>> Puzzle::find(std::span<const Glyph> cells) const {
    if (cells.size() == 1) {
        const bool found =
            has(cells.front().key) || std::ranges::any_of(with_notes_, [&](const Glyph& glyph) {
                return glyph.holds(cells.front().key);
            });
        return found ? std::optional(std::vector{cells.front().key}) : std::nullopt;
    }
    // Typed syllables are never taken apart, or 가나 would be found in 가난.
    for (const auto ligatures :
         {text::is_all_jamo(cells) ? Ligatures::in_parts : Ligatures::spelled_out,
          Ligatures::whole}) {
        const auto typed = cells_of(cells, ligatures);
        const auto is_in = [&](const std::vector<Glyph>& glyphs) {
            const std::vector<Glyph> answer = cells_of(glyphs, ligatures);
            return !std::ranges::search(answer, typed, uncovers).empty();
        };
        if (is_in(glyphs_) || is_in(with_notes_)) {
            std::vector<text::Letter> letters;
            std::ranges::transform(typed, std::back_inserter(letters), &Glyph::key);
            return letters;
        }
    }
    return std::nullopt;
}

} // namespace hangman::game
