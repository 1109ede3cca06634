#pragma once

#include "hangman/game/day.hpp"
#include "hangman/game/tally.hpp"
#include "hangman/words/word_list.hpp"

#include <numeric>
#include <optional>
#include <string>
#include <vector>

namespace hangman::game {

/// What it takes to go on with a daily round, even if its list has changed since.
struct UnfinishedDaily {
    std::string clue;
    std::string section;
    int lives = 0;
    text::Accents accents = text::Accents::lenient;
    int streak_before = 0;
    std::vector<std::string> inputs; ///< Each guess, and `?` for each hint.
};

/// The last daily round on one list.
struct DailyResult {
    /// The last round may be this many days ahead of the date, since a player can move to an
    /// earlier time zone.
    static constexpr int most_days_ahead = 2;

    Day day{};
    int streak = 0; ///< Days won in a row, up to that one.
    std::string word;
    std::string marks; ///< The moves, as they are pasted.
    std::optional<UnfinishedDaily> unfinished;
    Result result = Result::abandoned;
    int lives = 0;
    int misses = 0;
};

/// Returns the entry for `day` in a list of `size`. Any `size` days in a row give each once.
inline words::Index daily_word(Day day, words::Index size) {
    // A stride near the golden section keeps days that are close far apart in a sorted list.
    std::uint64_t stride = std::uint64_t{size} * 618 / 1000;
    while (std::gcd(stride, size) != 1) {
        ++stride;
    }
    return static_cast<words::Index>(static_cast<std::uint32_t>(day) * stride % size);
}

} // namespace hangman::game
