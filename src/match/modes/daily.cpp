#include "hangman/match/guessing_match.hpp"

namespace hangman::match {
namespace {

/// Whether the stored round is today's, or that of a time zone where the date is already later.
bool is_current(const Setup& setup) {
    constexpr int most_days_ahead = 2;
    return setup.last_daily && setup.last_daily->day >= setup.today &&
           setup.last_daily->day <= setup.today + most_days_ahead;
}

class Daily final : public GuessingMatch {
public:
    explicit Daily(Setup setup) : GuessingMatch(std::move(setup)) {}

private:
    void start_round() override {
        const auto& last = setup_.last_daily;
        if (!is_current(setup_)) {
            start_afresh();
        } else if (last->unfinished) {
            resume(*last);
        } else {
            emit(DailyRepeated{*last, last->day != setup_.today});
            finish();
        }
    }

    void start_afresh() {
        const auto& last = setup_.last_daily;
        const words::Entry entry =
            setup_.list.entry(game::daily_word(setup_.today, setup_.list.size()));
        state_ = {entry.clue, entry.section, lives_, setup_.rules.accents,
                  last && last->day == setup_.today - 1 ? last->streak : 0};
        deal(entry);
        emit(DailyPlayed{setup_.today, 0, *round_, state_});
    }

    void resume(const game::DailyResult& stored) {
        state_ = *stored.unfinished;
        setup_.today = stored.day;
        deal({stored.word, state_.clue, state_.section});
        for (const std::string& input : state_.inputs) {
            game::Round next = *round_;
            const game::Input parsed = game::parse_input(input, next.puzzle(), alphabet_);
            if (const auto* guesses = std::get_if<Guesses>(&parsed)) {
                next.guess(guesses->front());
            } else if (input == "?") {
                next.hint();
            }
            // Only an edit of the list's letters or of the stored round could end it here.
            if (next.status() == game::Status::playing) {
                round_ = std::move(next);
            }
        }
        settle_board();
        emit(DailyResumed{});
    }

    void play(const Action& action) override {
        if (is<Leave>(action) && setup_.rules.is_interactive) {
            emit(DailyPutAside{});
            finish();
            return;
        }
        const std::size_t inputs_before = state_.inputs.size();
        GuessingMatch::play(action);
        if (question_ == Question::guess && state_.inputs.size() > inputs_before) {
            emit(DailyPlayed{setup_.today, 0, *round_, state_});
        }
    }

    void before_move(const game::Guess* guess) override {
        if (guess == nullptr || std::ranges::count(state_.inputs, guess->text) == 0) {
            state_.inputs.push_back(guess != nullptr ? guess->text : "?");
        }
    }

    [[nodiscard]] bool is_recorded() const override { return true; }

    [[nodiscard]] int streak() const {
        return round_->status() == game::Status::won ? state_.streak_before + 1 : 0;
    }

    Question after_round() override {
        emit(DailyPlayed{setup_.today, streak(), *round_});
        return Question::none;
    }

    void fill_in(RoundView& view) const override {
        GuessingMatch::fill_in(view);
        view.tally.streak = static_cast<std::size_t>(view.result ? streak() : state_.streak_before);
    }

    [[nodiscard]] std::optional<Question> question_before_leaving() const override {
        return Question::put_aside;
    }

    game::UnfinishedDaily state_;
};

} // namespace

std::unique_ptr<Match> make_daily(Setup setup) {
    // A round keeps the rules that it started with, or leaving it would be a way to more lives.
    if (is_current(setup) && setup.last_daily->unfinished) {
        setup.rules.lives = setup.last_daily->unfinished->lives;
        setup.rules.accents = setup.last_daily->unfinished->accents;
    }
    return std::make_unique<Daily>(std::move(setup));
}

} // namespace hangman::match
