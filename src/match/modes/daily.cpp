#include "hangman/match/guessing_match.hpp"

namespace hangman::match {
namespace {

class Daily final : public GuessingMatch {
public:
    explicit Daily(Setup setup) : GuessingMatch(std::move(setup)) {}

private:
    void start_round() override {
        if (setup_.last_daily && setup_.last_daily->day == setup_.today) {
            emit(DailyRepeated{*setup_.last_daily});
            finish();
            return;
        }
        deal(setup_.list.entry(game::daily_word(setup_.today, setup_.list.size())));
        emit(DailyPlayed{setup_.today, 0, *round_});
    }

    [[nodiscard]] bool is_recorded() const override { return true; }

    Question after_round() override {
        const auto& last = setup_.last_daily;
        const game::Day yesterday{static_cast<std::int32_t>(setup_.today) - 1};
        const int streak = last && last->day == yesterday ? last->streak + 1 : 1;
        emit(
            DailyPlayed{setup_.today, round_->status() == game::Status::won ? streak : 0, *round_});
        return Question::none;
    }
};

} // namespace

std::unique_ptr<Match> make_daily(Setup setup) {
    return std::make_unique<Daily>(std::move(setup));
}

} // namespace hangman::match
