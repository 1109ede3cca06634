#include "hangman/game/practice_queue.hpp"
#include "match/guessing_match.hpp"

namespace hangman::match {
namespace {

/// A person stops when today's work is done, so a lost word must come back before that.
game::PracticeQueue::Return when_lost_words_return(const Rules& rules) {
    using enum game::PracticeQueue::Return;
    return rules.seed ? last : rules.is_interactive ? within_work : soon;
}

/// Words come on a schedule, with their clues, until each has been won.
class Practice final : public GuessingMatch {
public:
    explicit Practice(Setup setup) : GuessingMatch(std::move(setup)) {
        if (!setup_.rules.seed) {
            const game::Standing standing = queue_.schedule(setup_.list, cards_, setup_.today);
            standing_ = setup_.rules.is_interactive ? std::optional(standing) : std::nullopt;
        }
        if (standing_ && queue_.work_left() == 0) {
            emit(WorkDone{*standing_});
        }
    }

private:
    void start_round() override {
        deal(setup_.list.entry(queue_.current()), game::CluePolicy::from_start);
    }

    Question after_round() override {
        if (state_.result == game::Result::abandoned) {
            return Question::none;
        }
        const std::size_t work_before = queue_.work_left();
        if (state_.result == game::Result::won) {
            queue_.mark_won();
        } else {
            queue_.mark_lost();
        }
        if (standing_) {
            update_standing();
        }
        if (standing_ && work_before > 0 && queue_.work_left() == 0 && queue_.left() > 0) {
            emit(WorkDone{*standing_});
            return Question::play_again;
        }
        return queue_.left() > 0 ? Question::next_round : Question::none;
    }

    void update_standing() {
        const bool had_hint =
            std::ranges::count(round_->moves(), game::Move::Kind::hint, &game::Move::kind) > 0;
        const game::Grade grade = *game::grade_of(*state_.result, round_->misses(), had_hint);
        const auto [card, is_new] =
            cards_.try_emplace(text::fingerprint(round_->puzzle().entry().word));
        const auto before = is_new ? std::nullopt : std::optional(card->second);
        card->second = game::card_after(before, grade, setup_.today);
        std::size_t& count_before = standing_->count_for(before);
        // Under Turkish casing, two entries may share a card, so the count may be 0 already.
        count_before -= count_before > 0 ? 1 : 0;
        ++standing_->count_for(card->second);
    }

    void fill_in(RoundView& view) const override {
        GuessingMatch::fill_in(view);
        view.shows_points = false;
        view.worth.reset();
        PracticeView part{total_ - queue_.left(), total_, queue_.work_left(), standing_};
        if (view.question == Question::none) {
            for (const auto& [index, times] : queue_.losses()) {
                part.to_study.push_back(setup_.list.entry(index));
            }
        }
        view.part = std::move(part);
    }

    game::Cards& cards_ = setup_.own<PracticeSetup>().cards;
    game::PracticeQueue queue_{make_pool(), seed_, when_lost_words_return(setup_.rules)};
    const std::size_t total_ = queue_.left();
    std::optional<game::Standing> standing_;
};

} // namespace

std::unique_ptr<Match> make_practice(Setup setup) {
    return std::make_unique<Practice>(std::move(setup));
}

} // namespace hangman::match
