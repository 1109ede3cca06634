#pragma once

#include "hangman/game/day.hpp"
#include "hangman/game/round.hpp"
#include "hangman/text/identity.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace hangman::game {

// The schedule of practice is FSRS-6, with its default weights, and aims at 90% recall. The grades
// come from what was typed, so nobody grades themselves. docs/practice.md has the rules.

enum class Grade : std::uint8_t { again, hard, good };

/// These are the names that the history and JSON use.
inline constexpr std::array<std::string_view, 3> grade_names{"again", "hard", "good"};

constexpr std::string_view name_of(Grade grade) {
    return grade_names[static_cast<std::size_t>(grade)];
}

/// Grades a first move.
Grade grade_of(std::string_view typed, std::string_view entry, const text::Alphabet& alphabet);

/// A round's first move that was not free.
struct Attempt {
    Grade grade = Grade::again;
    std::string typed; ///< It is empty for a letter or a hint.

    bool operator==(const Attempt&) const = default;
};

/// Returns nullopt if the round has had no such move.
std::optional<Attempt> first_attempt(const Round& round);

/// Returns the day of practice of a local time on `date`, such as `2026-12-25T09:30:00+01:00`. It
/// starts at 4:00, so that a sitting across midnight is one day's work.
Day practice_day(Day date, std::string_view instant);

/// What a player's memory of a word is taken to be. A new word has no card.
struct Card {
    double stability = 0;       ///< After this many days, the chance of recall has fallen to 90%.
    double difficulty = 0;      ///< It is from 1 to 10.
    Grade grade = Grade::again; ///< That of its last round.
    Day last_seen{};
    Day first_seen{};

    [[nodiscard]] Day due() const;
    /// A card that was last seen further ahead than a time zone can explain is due, as it comes
    /// from a wrong clock.
    [[nodiscard]] bool is_due(Day today) const { return due() <= today || last_seen > today + 2; }
    [[nodiscard]] bool is_known() const { return grade == Grade::good && stability >= 7; }
    [[nodiscard]] double recall_chance(Day today) const;
    bool operator==(const Card&) const = default;
};

/// This is the side of an entry that a round asks for. A flipped round asks for the clue.
enum class Side : std::uint8_t { word, clue };

/// Returns the key of the card that asks for `answer`. The two sides never share one.
text::Fingerprint card_key(std::string_view answer, Side side);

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
