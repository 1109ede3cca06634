#include "hangman/game/practice_queue.hpp"
#include "hangman/text/utf8.hpp"
#include "match/guessing_match.hpp"

#include <algorithm>
#include <map>

namespace hangman::match {
namespace {

using game::Grade;

/// Words come on a schedule, with their clues. Help fades for a person: a new word is hangman, and
/// one that has been met is asked for whole, with hangman to fall back on.
class Practice final : public GuessingMatch {
    using GuessingMatch::GuessingMatch;

    void follow_clock(game::Day /*date*/, game::Day day) override { learner_.today = day; }

    /// A sitting that goes on into a new day of practice takes up that day's work.
    void renew_queue() {
        if (is_for_person_ && std::exchange(day_of_queue_, learner_.today) != learner_.today) {
            queue_ = {setup_.list, make_pool(), learner_, seed_};
            returns_.clear();
        }
    }

    void start_round() override {
        renew_queue();
        queue_.take_portion();
        had_work_ = queue_.work_left() > 0;
        if (is_for_person_ && !had_work_ && state_.round == 1) {
            emit(WorkDone{});
        }
        entry_ = queue_.current();
        card_ = learner_.card_of(setup_.list.word(entry_));
        comes_back_ = false;
        deal(setup_.list.entry(entry_), game::CluePolicy::from_start);
        if (is_for_person_ && card_) {
            state_.question = round_->clue() ? Question::recall : Question::look;
        }
    }

    [[nodiscard]] Action parse_move(std::string_view line) const override {
        if (question() == Question::guess || !text::trim(line).empty()) {
            return GuessingMatch::parse_move(line);
        }
        return question() == Question::look ? Keyword::yes : Keyword::no;
    }

    bool play(const Action& action) override {
        if (question() == Question::review) {
            return review(action);
        }
        if (question() != Question::guess && (action == Keyword::no || action == Keyword::yes)) {
            state_.question = action == Keyword::yes ? Question::recall : Question::guess;
            return true;
        }
        const bool is_understood = GuessingMatch::play(action);
        if (!state_.result && game::first_attempt(*round_)) {
            state_.question = Question::guess;
        }
        return is_understood;
    }

    Question after_round() override {
        const auto attempt = game::first_attempt(*round_);
        if (attempt) {
            set_grade(attempt->grade);
        }
        if (!attempt || state_.result == game::Result::abandoned) {
            return Question::none;
        }
        const auto gap = gap_before_return(attempt->grade);
        comes_back_ = gap.has_value();
        gap ? queue_.defer_current(*gap) : queue_.drop_current();
        const bool may_overrule = attempt->grade != Grade::good && !attempt->typed.empty();
        return is_for_person_ && may_overrule ? Question::review : next_question();
    }

    /// Returns how many others come before the word does again, or nullopt if it is done with.
    [[nodiscard]] std::optional<std::size_t> gap_before_return(Grade grade) {
        constexpr std::size_t gap = 4;
        constexpr std::size_t most_returns = 3;
        std::size_t& returns = returns_[entry_];
        if (!is_for_person_) {
            // A program may stop after any round, so the rest of the work goes before a second try.
            // The gap doubles, so that one that always loses is still offered every entry.
            const std::size_t rest = had_work_ ? queue_.work_left() + queue_.backlog() - 1 : 0;
            return state_.result == game::Result::lost
                       ? std::optional(std::max(rest, gap << std::min<std::size_t>(returns++, 24)))
                       : std::nullopt;
        }
        // A person stops when the work is done, so the word must come back before that.
        return grade == Grade::again && returns++ < most_returns
                   ? std::optional(had_work_ ? std::min(gap, queue_.work_left() - 1) : gap)
                   : std::nullopt;
    }

    void set_grade(Grade grade) {
        const std::string_view word = setup_.list.word(entry_);
        std::size_t& count_before = standing_.count_for(learner_.card_of(word));
        // Under Turkish casing, two entries may share a card, so the count may be 0 already.
        count_before -= count_before > 0 ? 1 : 0;
        const game::Card card = game::card_after(card_, grade, learner_.today);
        ++standing_.count_for(learner_.cards[game::card_key(word, learner_.side)] = card);
        slips_[entry_] += grade == Grade::good ? 0 : 1;
    }

    bool review(const Action& action) {
        if (holds_alternative<Overrule>(action)) {
            --slips_[entry_];
            set_grade(Grade::good);
            queue_.call_off(entry_);
            comes_back_ = false;
            save(CountedRight{});
            emit(CountedRight{});
        } else if (action != Keyword::yes) {
            return false;
        }
        continue_with(next_question());
        return true;
    }

    Question next_question() {
        renew_queue();
        if (is_for_person_ && had_work_ && queue_.work_left() == 0 && queue_.left() > 0) {
            emit(WorkDone{});
            return Question::play_again;
        }
        return queue_.left() > 0 ? Question::next_round : Question::none;
    }

    void fill_in(RoundView& view) const override {
        GuessingMatch::fill_in(view);
        view.shows_points = false;
        view.worth.reset();
        const game::Puzzle& puzzle = round_->puzzle();
        PracticeView part{.work_left = queue_.work_left(),
                          .backlog = queue_.backlog(),
                          .standing = standing_,
                          .attempt = view.result ? game::first_attempt(*round_) : std::nullopt,
                          .comes_back = comes_back_};
        if (part.attempt && part.attempt->grade != Grade::good && !part.attempt->typed.empty()) {
            part.difference =
                game::difference_of(part.attempt->typed, puzzle.entry().word, alphabet_);
        }
        part.to_look_at = view.question == Question::look ? puzzle.entry().word : "";
        for (auto slip = slips_.begin(); view.question == Question::none && slip != slips_.end();
             ++slip) {
            if (slip->second > 0) {
                part.to_study.push_back(setup_.list.entry(slip->first));
            }
        }
        view.part = std::move(part);
    }

    const bool is_for_person_ = setup_.rules.is_interactive;
    game::Learner& learner_ = setup_.own<PracticeSetup>();
    game::PracticeQueue queue_{setup_.list, make_pool(), learner_, seed_};
    game::Day day_of_queue_ = learner_.today;
    game::Standing standing_ = queue_.standing();
    std::map<words::Index, std::size_t> returns_;
    std::map<words::Index, int> slips_; ///< It counts each entry's rounds that were not good.
    // These are about the present round.
    words::Index entry_ = 0;
    std::optional<game::Card> card_; ///< It is as it was before the round.
    bool had_work_ = false;
    bool comes_back_ = false;
};

} // namespace

std::unique_ptr<Match> make_practice(Setup setup) {
    return std::make_unique<Practice>(std::move(setup));
}

} // namespace hangman::match
