#pragma once

#include "hangman/game/day.hpp"
#include "hangman/game/tally.hpp"
#include "hangman/text/identity.hpp"

#include <array>
#include <optional>
#include <unordered_map>

// Leitner's boxes: each clean win that is due moves a word to a box that waits longer.
namespace hangman::game {

/// How many days a word waits in each box. Box 0 is for one that was lost and not won since.
inline constexpr std::array box_days{0, 1, 3, 7, 14, 30, 90};
constexpr std::size_t first_known_box = 3;

enum class Grade : std::uint8_t { lost, shaky, clean };

/// Returns nullopt for a round that was left, which says nothing about its word.
std::optional<Grade> grade_of(Result result, int misses, bool had_hint);

/// A word's place in the schedule. A new word has none.
struct Card {
    std::size_t box = 0;
    Day due{};
    Day first_seen{};
    bool was_lost = false; ///< It has been lost, and has not reached box 2 since.

    /// A date that no box could give comes from a wrong clock, and counts as due.
    [[nodiscard]] bool is_due(Day today) const {
        return due <= today || due > today + box_days.back() + 2;
    }
    [[nodiscard]] bool is_known() const { return box >= first_known_box; }
    bool operator==(const Card&) const = default;
};

using Cards = std::unordered_map<text::Fingerprint, Card>;

/// Returns a word's card after one more round. Cards are not stored, but found by replaying the
/// history through this function, so it is the whole scheduler.
Card card_after(const std::optional<Card>& before, Grade grade, Day today);

/// How far a learner is with a list.
struct Standing {
    std::size_t known = 0;
    std::size_t learning = 0;
    std::size_t unseen = 0;

    /// Returns the count that a word with this card belongs to.
    std::size_t& count_for(const std::optional<Card>& card) {
        return !card ? unseen : card->is_known() ? known : learning;
    }
    bool operator==(const Standing&) const = default;
};

} // namespace hangman::game
