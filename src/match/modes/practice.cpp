#include "hangman/game/practice_queue.hpp"
#include "hangman/match/guessing_match.hpp"

namespace hangman::match {
namespace {

class Practice final : public GuessingMatch {
public:
    explicit Practice(Setup setup)
        : GuessingMatch(std::move(setup)), queue_(make_pool(), seed()), total_(queue_.left()) {}

private:
    void start_round() override {
        deal(setup_.list.entry(queue_.current()), game::CluePolicy::from_start);
    }

    Question after_round() override {
        if (round_->status() == game::Status::won) {
            queue_.mark_won();
        } else if (round_->status() == game::Status::lost) {
            queue_.mark_lost();
            emit(WordWillReturn{});
        }
        return queue_.left() > 0 ? Question::next_round : Question::none;
    }

    void fill_in(RoundView& view) const override {
        GuessingMatch::fill_in(view);
        view.learned = total_ - queue_.left();
        view.to_learn = total_;
    }

    void on_finish() override {
        PracticeEnded ended;
        for (const words::Index index : queue_.to_study()) {
            ended.to_study.push_back(setup_.list.entry(index));
        }
        emit(std::move(ended));
    }

    game::PracticeQueue queue_;
    std::size_t total_;
};

} // namespace

std::unique_ptr<Match> make_practice(Setup setup) {
    return std::make_unique<Practice>(std::move(setup));
}

} // namespace hangman::match
