#pragma once

#include "hangman/game/round.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace hangman::game {

enum class Result : std::uint8_t { won, lost, abandoned };

/// These are the names that the history and JSON use.
inline constexpr std::array<std::string_view, 3> result_names{"won", "lost", "abandoned"};

constexpr std::string_view name_of(Result result) {
    return result_names[static_cast<std::size_t>(result)];
}

/// A round that is still being played counts as abandoned.
constexpr Result result_of(Status status) {
    return status == Status::won    ? Result::won
           : status == Status::lost ? Result::lost
                                    : Result::abandoned;
}

struct Tally {
    std::size_t won = 0;
    std::size_t lost = 0;
    std::size_t abandoned = 0;
    std::size_t streak = 0; ///< Wins in a row, up to now.
    std::size_t best_streak = 0;

    void add(Result result) {
        ++(result == Result::won ? won : result == Result::lost ? lost : abandoned);
        streak = result == Result::won ? streak + 1 : 0;
        best_streak = std::max(best_streak, streak);
    }
    [[nodiscard]] std::size_t played() const { return won + lost; }
};

} // namespace hangman::game
