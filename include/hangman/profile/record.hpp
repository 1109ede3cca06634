#pragma once

#include "hangman/game/tally.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hangman::profile {

/// One line of the history. docs/history.md has the format.
struct Record {
    std::string time;
    std::string word;
    game::Result result = game::Result::abandoned;
    int misses = 0;
    int lives = game::default_lives;
    std::vector<std::string> guesses;
    std::vector<std::string> hints; ///< The letters that were bought with a life.
    std::string mode;
    std::string list;
    std::string list_id; ///< It is empty in the records of release 1.0.
    std::string section;
    std::optional<int>
        points; ///< This and the next are unknown for rounds from before there were points.
    std::optional<bool> clue_used;

    [[nodiscard]] std::string_view date() const {
        return std::string_view(time).substr(0, std::string_view("2026-12-25").size());
    }
    bool operator==(const Record&) const = default;
};

} // namespace hangman::profile
