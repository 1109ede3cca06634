#pragma once

#include "hangman/game/hardness.hpp"
#include "hangman/match/letter_board.hpp"
#include "hangman/match/match.hpp"

#include <optional>
#include <vector>

namespace hangman::match {

/// What all modes in which the person guesses have in common. Such a mode supplies `start_round`,
/// and overrides the other hooks where it differs.
class GuessingMatch : public Match {
protected:
    explicit GuessingMatch(Setup setup);

    void play(const Action& action) override;
    [[nodiscard]] Action parse_move(std::string_view line) const override;
    void fill_in(RoundView& view) const override;

    /// Runs before each guess, and with a null `guess` before each hint.
    virtual void before_move(const game::Guess* /*guess*/) {}
    [[nodiscard]] virtual bool is_recorded() const { return !round_->moves().empty(); }
    /// Runs once a round is over or left, and says what follows it.
    virtual Question after_round() { return Question::play_again; }

    void deal(words::Entry entry, game::CluePolicy clues = game::CluePolicy::on_request);
    /// Makes the letters that are tried so far old ones, which the board does not mark.
    void settle_board() { tried_before_ = round_->tried().size(); }
    /// Returns the entries of the wanted difficulty, or else those of the nearest.
    std::vector<words::Index> make_pool();
    [[nodiscard]] game::Seed seed() const { return setup_.rules.seed.value_or(setup_.random_seed); }

    const game::Hardness hardness_;
    LetterBoard letter_board_;
    std::optional<game::Round> round_;
    int lives_; ///< Those that the next round starts with.
    int score_ = 0;

private:
    void make_guesses(const Guesses& guesses);
    void end_round();
    [[nodiscard]] int points_for_win() const;
    [[nodiscard]] bool gives_tip() const {
        return setup_.rules.difficulty == game::Difficulty::low;
    }
    [[nodiscard]] std::optional<int> computer_misses() const;
    [[nodiscard]] Tile tile_of(const text::Glyph& glyph, bool is_over) const;

    std::size_t tried_before_ = 0; ///< How many letters were tried before the last action.
};

} // namespace hangman::match
