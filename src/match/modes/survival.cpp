#include "hangman/game/survival_deck.hpp"
#include "hangman/match/guessing_match.hpp"

namespace hangman::match {
namespace {

/// Lives carry over, and the words get harder until a round is lost.
class Survival final : public GuessingMatch {
public:
    explicit Survival(Setup setup)
        : GuessingMatch(std::move(setup)),
          deck_(setup_.list, alphabet_, hardness_, make_pool(), seed()) {}

private:
    void start_round() override { deal(setup_.list.entry(deck_.deal())); }

    Question after_round() override {
        if (round_->status() != game::Status::won) {
            return Question::none;
        }
        // The words get no harder after the climb, so fewer lives must end a good player's run.
        const int lives_for_a_win = ++wins_ < game::SurvivalDeck::rounds_to_the_top ? 3 : 1;
        lives_ = std::min(round_->lives_left() + lives_for_a_win, game::most_lives);
        emit(LivesRegained{lives_ - round_->lives_left()});
        if (score_ > setup_.best_score) {
            emit(BestScoreBeaten{score_});
        }
        return Question::next_round;
    }

    void fill_in(RoundView& view) const override {
        GuessingMatch::fill_in(view);
        view.best_score = std::max(setup_.best_score, score_);
    }

    /// The run is at stake between its rounds too.
    [[nodiscard]] std::optional<Question> question_before_leaving() const override {
        return Question::leave_run;
    }

    void on_finish() override { emit(SurvivalEnded{setup_.best_score}); }

    game::SurvivalDeck deck_;
    std::size_t wins_ = 0;
};

} // namespace

std::unique_ptr<Match> make_survival(Setup setup) {
    return std::make_unique<Survival>(std::move(setup));
}

} // namespace hangman::match
