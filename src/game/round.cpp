#include "hangman/game/round.hpp"

#include "hangman/game/answer.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/clue_mask.hpp"

#include <algorithm>

namespace hangman::game {

using text::Glyph;

bool is_hidden(const Glyph& glyph, std::span<const text::Letter> tried) {
    const auto is_tried = [&](const text::Letter& letter) {
        return std::ranges::find(tried, letter) != tried.end();
    };
    return glyph.is_cell() && !is_tried(glyph.key) && !is_tried(glyph.base) &&
           (glyph.parts.empty() || !std::ranges::all_of(glyph.parts, is_tried));
}

Round::Round(Puzzle puzzle, int lives, CluePolicy clues, const words::WordList* list)
    : puzzle_(std::move(puzzle)), lives_(lives), clues_(clues),
      clue_given_(clues == CluePolicy::from_start || clues == CluePolicy::unmasked), list_(list) {}

bool Round::is_synonym(std::string_view typed) const {
    if (list_ != nullptr && !synonyms_ && clue()) {
        synonyms_ = words_with_clue(*list_, puzzle_.entry().clue);
    }
    const auto is_typed = [&](const std::string& word) {
        return is_answer(typed, word, puzzle_.alphabet());
    };
    return synonyms_ && std::ranges::any_of(*synonyms_, is_typed) && !puzzle_.is_answered_by(typed);
}

std::optional<Verdict> Round::free_verdict(const Guess& guess) const {
    // A letter of the answer is played as a letter, even if it is a synonym too.
    if (is_synonym(guess.typed()) &&
        (guess.is_sequence() || !puzzle_.has(guess.cells.front().key))) {
        return Verdict::synonym;
    }
    for (const Glyph& cell : guess.cells) {
        if (!puzzle_.classes().allows(cell.key)) {
            return cell.kind == text::GlyphKind::digit ? Verdict::no_digits : Verdict::other_script;
        }
    }
    return was_made(guess) ? std::optional(Verdict::repeated) : std::nullopt;
}

Verdict Round::guess(const Guess& guess) {
    if (puzzle_.has_other_forms() && puzzle_.is_answered_by(guess.typed())) {
        for (const Glyph& glyph : puzzle_.glyphs()) {
            if (is_hidden(glyph)) {
                tried_.push_back(glyph.key);
            }
        }
        moves_.push_back({Move::Kind::right, guess});
        return Verdict::right;
    }
    if (const auto verdict = free_verdict(guess)) {
        return *verdict;
    }
    const auto letters = puzzle_.find(guess.cells);
    if (!letters) {
        if (!guess.is_sequence()) {
            tried_.push_back(guess.cells.front().key);
        }
        ++misses_;
        moves_.push_back({Move::Kind::wrong, guess});
        return Verdict::wrong;
    }
    // A right guess of jamo always counts as a move, since the board doesn't show which the answer
    // has.
    bool is_news = text::is_all_jamo(guess.cells);
    for (const text::Letter& letter : *letters) {
        if (std::ranges::count(tried_, letter) == 0) {
            is_news = is_news || std::ranges::any_of(puzzle_.glyphs(), [&](const Glyph& glyph) {
                          return glyph.holds(letter) && is_hidden(glyph);
                      });
            tried_.push_back(letter);
        }
    }
    const bool is_only_in_note = !guess.is_sequence() && !puzzle_.has(letters->front());
    if (!is_news && !is_only_in_note) {
        return Verdict::nothing_new;
    }
    moves_.push_back({Move::Kind::right, guess});
    return is_only_in_note ? Verdict::only_in_note : Verdict::right;
}

Hint Round::next_hint() const {
    if (lives_left() == 0) {
        return Hint::last_life; // Another player may still be trying the answer, with no help.
    }
    if (clues_ != CluePolicy::never && !clue_given_ &&
        !words::playable_clue(puzzle_.entry()).empty()) {
        return Hint::clue;
    }
    return lives_left() == 1 ? Hint::last_life : Hint::letter;
}

Hint Round::hint() {
    const Hint next = next_hint();
    if (next == Hint::clue) {
        clue_given_ = true;
        moves_before_clue_ =
            clues_ == CluePolicy::as_tip ? std::nullopt : std::optional(moves_.size());
    }
    if (next != Hint::letter) {
        return next;
    }
    for (const Glyph& glyph : puzzle_.glyphs()) {
        if (!is_hidden(glyph)) {
            continue;
        }
        tried_.push_back(glyph.key);
        if (hidden_cells() > 0) {
            ++misses_;
            moves_.push_back({Move::Kind::hint, {{glyph}, glyph.key.text}});
            return Hint::letter;
        }
        tried_.pop_back();
    }
    return Hint::would_finish;
}

Status Round::status() const {
    if (lives_left() == 0) {
        return Status::lost;
    }
    return hidden_cells() == 0 ? Status::won : Status::playing;
}

std::size_t Round::hidden_cells() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(puzzle_.glyphs(), [&](const Glyph& g) { return is_hidden(g); }));
}

std::optional<std::string> Round::clue() const {
    if (!clue_given_ && clues_ != CluePolicy::as_tip) {
        return std::nullopt;
    }
    const words::Entry& entry = puzzle_.entry();
    const std::string clue =
        clues_ == CluePolicy::unmasked ? entry.clue : words::playable_clue(entry);
    return clue.empty() ? std::nullopt : std::optional(clue);
}

bool Round::was_made(const Guess& guess) const {
    if (!guess.is_sequence()) {
        return !is_hidden(guess.cells.front());
    }
    const auto same = [](const Glyph& a, const Glyph& b) {
        return a.key == b.key && a.spelling == b.spelling;
    };
    return std::ranges::any_of(moves_, [&](const Move& move) {
        return std::ranges::equal(move.guess.cells, guess.cells, same);
    });
}

} // namespace hangman::game
