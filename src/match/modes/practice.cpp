#include "hangman/game/practice_queue.hpp"
#include "hangman/match/guessing_match.hpp"

namespace hangman::match {
namespace {

/// A person stops when today's work is done, so a lost word must come back before that.
game::PracticeQueue::Return when_lost_words_return(const Rules& rules) {
    using enum game::PracticeQueue::Return;
    return rules.seed ? last : rules.is_interactive ? within_work : soon;
}

class Practice final : public GuessingMatch {
public:
    explicit Practice(Setup setup)
        : GuessingMatch(std::move(setup)),
          queue_(make_pool(), seed(), when_lost_words_return(setup_.rules)), total_(queue_.left()) {
        if (!setup_.rules.seed) {
            standing_ = queue_.schedule(setup_.list, setup_.cards, setup_.today);
        }
        if (queue_.work_left() == 0) {
            emit(WorkDone{});
        }
    }

private:
    void start_round() override {
        deal(setup_.list.entry(queue_.current()), game::CluePolicy::from_start);
    }

    Question after_round() override {
        if (round_->status() == game::Status::playing) {
            return Question::none;
        }
        grade_round();
        const std::size_t work_before = queue_.work_left();
        if (round_->status() == game::Status::won) {
            queue_.mark_won();
        } else {
            queue_.mark_lost();
            emit(WordWillReturn{});
        }
        if (queue_.left() == 0) {
            return Question::none;
        }
        if (work_before > 0 && queue_.work_left() == 0 && setup_.rules.is_interactive) {
            emit(WorkDone{});
            return Question::play_again;
        }
        return Question::next_round;
    }

    void grade_round() {
        const std::string& word = round_->puzzle().entry().word;
        const game::Grade grade = game::grade_of(*round_);
        emit(WordGraded{word, grade, setup_.today});
        if (standing_) {
            const auto [card, is_new] = setup_.cards.try_emplace(text::fingerprint(word));
            const auto before = is_new ? std::nullopt : std::optional(card->second);
            card->second = game::card_after(before, grade, setup_.today);
            std::size_t& count_before = standing_->count_for(before);
            // Under Turkish casing, two entries may share a card.
            count_before -= count_before > 0 ? 1 : 0;
            ++standing_->count_for(card->second);
        }
    }

    void fill_in(RoundView& view) const override {
        GuessingMatch::fill_in(view);
        view.learned = total_ - queue_.left();
        view.to_learn = total_;
        view.work_left = queue_.work_left();
        view.standing = standing_;
    }

    void on_finish() override {
        PracticeEnded ended;
        for (const auto& [index, times] : queue_.losses()) {
            ended.to_study.push_back(setup_.list.entry(index));
        }
        emit(std::move(ended));
    }

    game::PracticeQueue queue_;
    std::size_t total_;
    std::optional<game::Standing> standing_;
};

} // namespace

std::unique_ptr<Match> make_practice(Setup setup) {
    return std::make_unique<Practice>(std::move(setup));
}

} // namespace hangman::match
