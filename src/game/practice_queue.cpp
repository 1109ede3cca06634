#include "hangman/game/practice_queue.hpp"

#include <algorithm>
#include <tuple>

namespace hangman::game {

PracticeQueue::PracticeQueue(const std::vector<words::Index>& entries, Seed seed,
                             Return lost_returns)
    : work_left_(entries.size()), lost_returns_(lost_returns) {
    for (const words::Index entry : entries) {
        waiting_.push_back({entry});
    }
    Random random(seed);
    for (std::size_t size = waiting_.size(); size > 1; --size) {
        std::swap(waiting_[size - 1], waiting_[random.below(size)]);
    }
}

Standing PracticeQueue::schedule(const words::WordList& list, const Cards& cards, Day today) {
    constexpr std::size_t new_words_a_day = 10;
    Standing standing;
    std::vector<std::pair<Card, words::Index>> seen;
    std::size_t started_today = 0;
    std::erase_if(waiting_, [&](const Item& item) {
        const auto card =
            cards.empty() ? cards.end() : cards.find(text::fingerprint(list.word(item.entry)));
        if (card != cards.end()) {
            seen.emplace_back(card->second, item.entry);
            ++standing.count_for(card->second);
            started_today += card->second.first_seen == today ? 1U : 0U;
        }
        return card != cards.end();
    });
    standing.unseen = waiting_.size();
    work_left_ =
        std::min(standing.unseen, new_words_a_day - std::min(started_today, new_words_a_day));

    std::ranges::stable_sort(seen, {}, [](const auto& pair) {
        return std::tuple(!pair.first.was_lost, pair.first.box, pair.first.due);
    });
    std::deque<Item> due;
    for (const auto& [card, entry] : seen) {
        (card.is_due(today) ? due : waiting_).push_back({entry});
    }
    waiting_.insert(waiting_.begin(), due.begin(), due.end());
    work_left_ += due.size();
    for (std::size_t place = work_left_; place < waiting_.size(); ++place) {
        waiting_[place].is_work = false;
    }
    return standing;
}

void PracticeQueue::mark_won() {
    work_left_ -= waiting_.front().is_work ? 1U : 0U;
    waiting_.pop_front();
}

void PracticeQueue::mark_lost() {
    constexpr std::size_t first_gap = 4;
    const Item lost = waiting_.front();
    waiting_.pop_front();
    const std::size_t doublings = std::min<std::size_t>(losses_[lost.entry]++, 24);
    std::size_t place = waiting_.size();
    if (lost_returns_ != Return::last) {
        place = std::min(place, first_gap << doublings);
    }
    if (lost_returns_ == Return::within_work && lost.is_work) {
        place = std::min(place, work_left_ - 1);
    }
    waiting_.insert(waiting_.begin() + static_cast<std::ptrdiff_t>(place), lost);
}

} // namespace hangman::game
