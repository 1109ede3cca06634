#pragma once

#include "hangman/game/guess.hpp"
#include "hangman/game/puzzle.hpp"
#include "hangman/words/word_list.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hangman::game {

constexpr int default_lives = 6;
constexpr int most_lives = 10;

enum class Status : std::uint8_t { playing, won, lost };

/// What came of a guess. Only `wrong` costs a life, and only the first three count as moves.
enum class Verdict : std::uint8_t {
    right,
    wrong,
    only_in_note,
    repeated,
    nothing_new,
    no_digits,
    other_script,
    synonym ///< It is another entry with the clue that is showing.
};

/// What came of asking for a hint. Only `letter` costs a life.
enum class Hint : std::uint8_t { clue, letter, last_life, would_finish };

enum class CluePolicy : std::uint8_t {
    on_request,
    from_start,
    unmasked, ///< It shows from the start and as it is, even where it is like the answer.
    as_tip,   ///< It shows from the start, but the first hint is still the clue, and costs no life.
    never,
};

/// A move that counted.
struct Move {
    enum class Kind : std::uint8_t { right, wrong, hint };

    Kind kind;
    Guess guess; ///< For a hint, the letter that it gave.
};

/// Whether it is a cell that these letters don't uncover.
bool is_hidden(const text::Glyph& glyph, std::span<const text::Letter> tried);

/// The rules of one round. `guess` and `hint` may be called only while it is being played.
class Round {
public:
    /// While the clue shows, the other entries of `list` that have it are free guesses. The list
    /// must outlive the round.
    Round(Puzzle puzzle, int lives, CluePolicy clues = CluePolicy::on_request,
          const words::WordList* list = nullptr);

    [[nodiscard]] bool is_synonym(std::string_view typed) const;
    Verdict guess(const Guess& guess);
    Hint hint();
    /// Says what `hint` would give. It never says `would_finish`, which the player can't know.
    [[nodiscard]] Hint next_hint() const;

    /// Changes the answer, for an opponent that dodges. `puzzle` must fit every move so far.
    void swap_answer(Puzzle puzzle) { puzzle_ = std::move(puzzle); }

    [[nodiscard]] Status status() const;
    [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }

    [[nodiscard]] int lives() const { return lives_; }
    [[nodiscard]] int misses() const { return misses_; }
    [[nodiscard]] int lives_left() const { return lives_ - misses_; }

    /// Every letter that counts as guessed, alone or in a right sequence, oldest first.
    [[nodiscard]] const std::vector<text::Letter>& tried() const { return tried_; }
    [[nodiscard]] bool is_hidden(const text::Glyph& glyph) const {
        return game::is_hidden(glyph, tried_);
    }
    [[nodiscard]] std::size_t hidden_cells() const;

    /// Returns the clue with the answer masked, or nullopt until it has been given.
    [[nodiscard]] std::optional<std::string> clue() const;
    /// Whether the player asked for a clue that was not showing.
    [[nodiscard]] bool clue_used() const { return moves_before_clue_.has_value(); }
    [[nodiscard]] std::optional<std::size_t> moves_before_clue() const {
        return moves_before_clue_;
    }

private:
    /// Returns nullopt unless the guess is turned down before it is looked for.
    [[nodiscard]] std::optional<Verdict> free_verdict(const Guess& guess) const;
    [[nodiscard]] bool was_made(const Guess& guess) const;

    Puzzle puzzle_;
    int lives_;
    int misses_ = 0;
    CluePolicy clues_;
    bool clue_given_;
    std::optional<std::size_t> moves_before_clue_;
    std::vector<text::Letter> tried_;
    std::vector<Move> moves_;
    const words::WordList* list_;
    /// They are looked for when they are first needed, since that reads the whole list.
    mutable std::optional<std::vector<std::string>> synonyms_;
};

} // namespace hangman::game
