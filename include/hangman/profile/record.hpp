#pragma once

#include "hangman/game/round.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::profile {

enum class Result : std::uint8_t { won, lost, abandoned };

std::string_view name_of(Result result);
std::optional<Result> parse_result(std::string_view name);

/// A round that is still being played counts as abandoned.
Result result_of(game::Status status);

/// One line of the history. docs/history.md has the format.
struct Record {
    std::string time;
    std::string word;
    Result result = Result::abandoned;
    int misses = 0;
    int lives = game::default_lives;
    std::vector<std::string> guesses;
    std::vector<std::string> hints; ///< The letters that were bought with a life.
    std::string mode;
    std::string list;

    bool operator==(const Record&) const = default;
};

/// With no time, mode or list yet.
Record record_of(const game::Round& round);

/// The last daily round on one list.
struct DailyResult {
    std::int32_t day = 0; ///< Days since 1 January 1970.
    int streak = 0;       ///< Days won in a row, up to that one.
    std::string word;
    std::vector<std::string> lines_to_paste;
};

} // namespace hangman::profile
