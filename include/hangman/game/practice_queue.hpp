#pragma once

#include "hangman/game/random.hpp"
#include "hangman/game/schedule.hpp"
#include "hangman/words/word_list.hpp"

#include <deque>
#include <map>
#include <vector>

namespace hangman::game {

/// Holds each entry once, with today's work in front. One that is lost comes back until it is won.
class PracticeQueue {
public:
    /// When a lost entry comes back.
    enum class Return : std::uint8_t {
        last,
        soon,       ///< After a few others, and after twice as many each time.
        within_work ///< The same, but never behind an entry that is not today's work.
    };

    /// The order is random, and all of it is today's work.
    PracticeQueue(const std::vector<words::Index>& entries, Seed seed, Return lost_returns);

    /// Puts lost words first, then those that are due, then new ones, and last those that rest.
    /// Today's work then ends after the first few new ones. Returns how the entries stand.
    Standing schedule(const words::WordList& list, const Cards& cards, Day today);

    [[nodiscard]] std::size_t left() const { return waiting_.size(); }
    [[nodiscard]] std::size_t work_left() const { return work_left_; }
    [[nodiscard]] words::Index current() const { return waiting_.front().entry; }

    void mark_won();
    void mark_lost();

    /// How often each entry was lost, in list order.
    [[nodiscard]] const std::map<words::Index, std::size_t>& losses() const { return losses_; }

private:
    struct Item {
        words::Index entry;
        bool is_work = true;
    };

    std::deque<Item> waiting_;
    std::size_t work_left_;
    Return lost_returns_;
    std::map<words::Index, std::size_t> losses_;
};

} // namespace hangman::game
