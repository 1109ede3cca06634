#include "hangman/game/practice_queue.hpp"

namespace hangman::game {

PracticeQueue::PracticeQueue(const std::vector<words::Index>& entries, Seed seed)
    : waiting_(entries.begin(), entries.end()) {
    Random random(seed);
    for (std::size_t size = waiting_.size(); size > 1; --size) {
        std::swap(waiting_[size - 1], waiting_[random.below(size)]);
    }
}

void PracticeQueue::mark_lost() {
    to_study_.insert(current());
    waiting_.push_back(current());
    waiting_.pop_front();
}

} // namespace hangman::game
