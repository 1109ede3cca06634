#pragma once

#include "hangman/game/hardness.hpp"
#include "hangman/match/match.hpp"
#include "hangman/solver/evil.hpp"
#include "match/letter_board.hpp"

#include <optional>
#include <vector>

namespace hangman::match {

/// This is the base of all modes in which the person guesses. Such a mode supplies `start_round`,
/// and overrides the other hooks where it differs.
class GuessingMatch : public Match {
protected:
    using Match::Match;

    bool play(const Action& action) override;
    void give_up() override;
    [[nodiscard]] Action parse_move(std::string_view line) const override;
    void fill_in(RoundView& view) const override;

    virtual void before_move(const solver::NextMove& /*move*/) {}
    [[nodiscard]] virtual bool is_recorded() const { return !round_->moves().empty(); }
    /// Runs once a round is over or left, and says what follows it.
    virtual Question after_round() { return Question::play_again; }

    /// Says whether the next contestant may try the answer of a round that is lost.
    [[nodiscard]] virtual bool allows_steal() const { return state_.has_turns(); }

    void deal(words::Entry entry, game::CluePolicy clues = game::CluePolicy::on_request);
    /// Stops marking the letters that are found so far as just found.
    void settle_board() { tried_before_ = round_->tried().size(); }
    /// Returns the entries of the wanted difficulty, or else those of the nearest.
    std::vector<words::Index> make_pool();

    const game::Seed seed_ = setup_.rules.seed.value_or(setup_.random_seed);
    const game::Hardness hardness_{setup_.list, alphabet_};
    LetterBoard letter_board_{setup_.list, alphabet_};
    std::optional<game::Round> round_;
    int lives_ = setup_.rules.lives; ///< The next round starts with this many.

private:
    void score_round();
    bool steal(const Action& action);

    const bool gives_tip_ = setup_.rules.difficulty == game::Difficulty::low;
    std::size_t tried_before_ = 0; ///< This many letters were tried before the last action.
};

} // namespace hangman::match
