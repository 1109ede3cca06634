#include "hangman/game/survival_deck.hpp"
#include "match/guessing_match.hpp"

namespace hangman::match {
namespace {

/// Lives carry over, and the words get harder until a round is lost.
class Survival final : public GuessingMatch {
    using GuessingMatch::GuessingMatch;

    void start_round() override { deal(setup_.list.entry(deck_.deal())); }

    Question after_round() override {
        // The words get no harder after the climb, so fewer lives must end a good player's run.
        const int reward = state_.tally.won < game::SurvivalDeck::rounds_to_the_top ? 3 : 1;
        lives_ = std::min(round_->lives_left() + reward, game::most_lives);
        part_.lives_regained = lives_ - round_->lives_left();
        return state_.result == game::Result::won ? Question::next_round : Question::none;
    }

    void fill_in(RoundView& view) const override {
        GuessingMatch::fill_in(view);
        view.part = part_;
    }

    /// The run is at stake between its rounds too.
    [[nodiscard]] std::optional<Question> question_before_leaving() const override {
        return Question::leave_run;
    }

    game::SurvivalDeck deck_{setup_.list, alphabet_, hardness_, make_pool(), seed_};
    SurvivalView part_{setup_.own<SurvivalSetup>().best_score};
};

} // namespace

std::unique_ptr<Match> make_survival(Setup setup) {
    return std::make_unique<Survival>(std::move(setup));
}

} // namespace hangman::match
