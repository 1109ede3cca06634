#include "match/guessing_match.hpp"

namespace hangman::match {
namespace {

/// Says whether a stored round is today's, or that of a time zone where the date is already later.
bool is_current(const std::optional<game::DailyResult>& last, game::Day today) {
    return last && last->day >= today && last->day <= today + game::DailyResult::most_days_ahead;
}

std::string marks_of(const game::Round& round) {
    using enum game::Move::Kind;
    std::string marks;
    for (const game::Move& move : round.moves()) {
        marks += move.kind == right ? hit_mark : move.kind == wrong ? miss_mark : letter_mark;
    }
    // All marks have the same size.
    const auto place = round.moves_before_clue();
    return place ? marks.insert(*place * clue_mark.size(), clue_mark) : marks;
}

/// There is one round a day. It is saved at its start, which uses the day, and after each move.
class Daily final : public GuessingMatch {
    using GuessingMatch::GuessingMatch;

    void start_round() override {
        if (!is_current(last_, setup_.today)) {
            const words::Entry entry =
                setup_.list.entry(game::daily_word(setup_.today, setup_.list.size()));
            paused_ = {entry.clue, entry.section, lives_, setup_.rules.accents,
                       last_ && last_->day == setup_.today - 1 ? last_->streak : 0};
            deal(entry);
            save(result());
        } else if (last_->unfinished) {
            resume();
        }
    }

    void resume() {
        paused_ = *last_->unfinished;
        setup_.today = last_->day;
        deal({last_->word, paused_.clue, paused_.section});
        for (const std::string& input : paused_.inputs) {
            game::Round next = *round_;
            if (const Guesses guesses = game::parse_guesses(input, next.puzzle());
                !guesses.empty()) {
                next.guess(guesses.front());
            } else if (input == "?") {
                next.hint();
            }
            // A move that ends the round is passed over. Only an edit of the list's letters or of
            // the stored round can make one, and a resumed round must be in play.
            if (next.status() == game::Status::playing) {
                round_ = std::move(next);
            }
        }
        settle_board();
        emit(DailyResumed{});
    }

    bool play(const Action& action) override {
        const bool is_understood = GuessingMatch::play(action);
        if (is_understood) {
            save(result());
        }
        return is_understood;
    }

    /// A person who leaves puts the round aside, unless its day is over. A pipe gives it up.
    void follow_clock(game::Day date, game::Day /*day_of_practice*/) override {
        can_wait_ = setup_.rules.is_interactive && date <= setup_.today;
    }

    void give_up() override {
        if (!can_wait_) {
            GuessingMatch::give_up();
            save(result());
        }
    }

    void before_move(const solver::NextMove& move) override {
        const auto* guess = std::get_if<game::Guess>(&move);
        if (guess == nullptr || std::ranges::count(paused_.inputs, guess->text) == 0) {
            paused_.inputs.push_back(guess != nullptr ? guess->text : "?");
        }
    }

    [[nodiscard]] bool is_recorded() const override { return true; }
    Question after_round() override { return Question::none; }
    [[nodiscard]] std::optional<Question> question_before_leaving() const override {
        return can_wait_ ? Question::put_aside : Question::leave_round;
    }

    [[nodiscard]] game::DailyResult result() const {
        const int streak = state_.result == game::Result::won ? paused_.streak_before + 1 : 0;
        const auto unfinished = state_.result ? std::nullopt : std::optional(paused_);
        return {setup_.today,      streak,          round_->puzzle().entry().word,
                marks_of(*round_), unfinished,      game::result_of(round_->status()),
                round_->lives(),   round_->misses()};
    }

    void fill_in(RoundView& view) const override {
        GuessingMatch::fill_in(view);
        const auto over = !round_ ? last_ : view.result ? std::optional(result()) : std::nullopt;
        view.tally.streak = static_cast<std::size_t>(over ? over->streak : paused_.streak_before);
        view.part = DailyView{setup_.today, over};
    }

    const std::optional<game::DailyResult> last_ = setup_.own<DailySetup>().last;
    game::UnfinishedDaily paused_;
    bool can_wait_ = setup_.rules.is_interactive;
};

} // namespace

std::unique_ptr<Match> make_daily(Setup setup) {
    // A round keeps the rules that it started with, or leaving it would be a way to more lives.
    if (const auto& last = setup.own<DailySetup>().last;
        is_current(last, setup.today) && last->unfinished) {
        setup.rules.lives = last->unfinished->lives;
        setup.rules.accents = last->unfinished->accents;
    }
    return std::make_unique<Daily>(std::move(setup));
}

} // namespace hangman::match
