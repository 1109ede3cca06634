#pragma once

#include "hangman/game/random.hpp"
#include "hangman/words/word_list.hpp"

#include <deque>
#include <set>
#include <vector>

namespace hangman::game {

/// Holds each entry once, in a random order. One that is lost goes to the back until it is won.
class PracticeQueue {
public:
    PracticeQueue(const std::vector<words::Index>& entries, Seed seed);

    [[nodiscard]] std::size_t left() const { return waiting_.size(); }
    [[nodiscard]] words::Index current() const { return waiting_.front(); }

    void mark_won() { waiting_.pop_front(); }
    void mark_lost();

    /// The entries that were lost at least once, in list order.
    [[nodiscard]] const std::set<words::Index>& to_study() const { return to_study_; }

private:
    std::deque<words::Index> waiting_;
    std::set<words::Index> to_study_;
};

} // namespace hangman::game
