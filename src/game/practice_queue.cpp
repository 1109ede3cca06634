#include "hangman/game/practice_queue.hpp"

#include "hangman/words/sort.hpp"

#include <algorithm>

namespace hangman::game {

PracticeQueue::PracticeQueue(const words::WordList& list, std::vector<words::Index> entries,
                             const Learner& learner, Seed seed) {
    constexpr std::size_t long_backlog = 50;
    Random random(seed);
    for (std::size_t size = entries.size(); size > 1; --size) {
        std::swap(entries[size - 1], entries[random.below(size)]);
    }
    std::vector<std::pair<Card, words::Index>> met;
    std::size_t started_today = 0;
    for (const words::Index entry : entries) {
        const auto card = learner.card_of(list.word(entry));
        ++standing_.count_for(card);
        started_today += card && card->first_seen == learner.today ? 1U : 0U;
        if (card) {
            met.emplace_back(*card, entry);
        } else {
            waiting_.push_back(entry);
        }
    }
    // A word that was missed today counts as forgotten, though the model would call it fresh.
    words::sort_by(met, std::less(), [&](const auto& pair) {
        const Card& card = pair.first;
        return card.grade == Grade::again && card.last_seen >= learner.today
                   ? 0
                   : card.recall_chance(learner.today);
    });
    std::vector<words::Index> due;
    for (const auto& [card, entry] : met) {
        card.is_due(learner.today) ? due.push_back(entry) : waiting_.push_back(entry);
    }
    waiting_.insert(waiting_.begin(), due.begin(), due.end());
    if (due.size() > long_backlog) {
        backlog_ = due.size();
        take_portion();
    } else {
        work_left_ =
            due.size() + std::min(standing_.unseen,
                                  learner.new_words - std::min(started_today, learner.new_words));
    }
}

void PracticeQueue::take_portion() {
    constexpr std::size_t portion = 20;
    if (work_left_ == 0) {
        work_left_ = std::min(backlog_, portion);
        backlog_ -= work_left_;
    }
}

void PracticeQueue::drop_current() {
    work_left_ -= work_left_ > 0 ? 1 : 0;
    waiting_.pop_front();
}

void PracticeQueue::defer_current(std::size_t gap) {
    const words::Index entry = current();
    gap = std::min(gap, left() - 1);
    // An entry that goes past the end of the work joins the backlog, or leaves the work.
    if (work_left_ > 0 && gap >= work_left_) {
        backlog_ += gap < work_left_ + backlog_ ? 1 : 0;
        --work_left_;
    }
    waiting_.pop_front();
    waiting_.insert(waiting_.begin() + static_cast<std::ptrdiff_t>(gap), entry);
}

void PracticeQueue::call_off(words::Index entry) {
    if (const auto place = std::ranges::find(waiting_, entry); place != waiting_.end()) {
        work_left_ -= static_cast<std::size_t>(place - waiting_.begin()) < work_left_ ? 1U : 0U;
        waiting_.erase(place);
    }
}

} // namespace hangman::game
