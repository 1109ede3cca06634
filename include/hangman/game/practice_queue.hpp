#pragma once

#include "hangman/game/random.hpp"
#include "hangman/game/schedule.hpp"
#include "hangman/words/word_list.hpp"

#include <deque>
#include <vector>

namespace hangman::game {

constexpr std::size_t default_new_words = 10;
constexpr std::size_t most_new_words = 1'000'000;

/// It says what a sitting of practice starts from.
struct Learner {
    Cards cards;
    Day today{};
    Side side = Side::word;
    std::size_t new_words = default_new_words; ///< A day's work has at most this many.

    /// Returns nullopt for a new word.
    [[nodiscard]] std::optional<Card> card_of(std::string_view answer) const {
        const auto card = cards.empty() ? cards.end() : cards.find(card_key(answer, side));
        return card == cards.end() ? std::nullopt : std::optional(card->second);
    }
};

/// Holds each entry once: those that are due, then new ones, and last those that rest. Entries that
/// have been met come likeliest-forgotten first, and the seed orders those that are equal.
///
/// The work is the front of the queue, after which a person may stop. It is all that is due and the
/// day's new words, but a long backlog is worked off a portion at a time, with no new words.
class PracticeQueue {
public:
    PracticeQueue(const words::WordList& list, std::vector<words::Index> entries,
                  const Learner& learner, Seed seed);

    /// Returns how the entries stood at the start.
    [[nodiscard]] const Standing& standing() const { return standing_; }
    [[nodiscard]] std::size_t left() const { return waiting_.size(); }
    [[nodiscard]] std::size_t work_left() const { return work_left_; }
    /// Returns how many entries are due beyond the work.
    [[nodiscard]] std::size_t backlog() const { return backlog_; }
    [[nodiscard]] words::Index current() const { return waiting_.front(); }

    /// Once the work is done, makes the next portion of the backlog the work.
    void take_portion();
    void drop_current();
    /// Puts the current entry behind `gap` others.
    void defer_current(std::size_t gap);
    /// Drops an entry that was deferred.
    void call_off(words::Index entry);

private:
    std::deque<words::Index> waiting_;
    Standing standing_;
    std::size_t work_left_ = 0;
    std::size_t backlog_ = 0;
};

} // namespace hangman::game
