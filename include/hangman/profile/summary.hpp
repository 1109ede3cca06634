#pragma once

#include "hangman/game/difficulty.hpp"
#include "hangman/profile/breakdown.hpp"

#include <map>

namespace hangman::profile {

struct Summary {
    bool is_filtered = false; ///< Some rounds may have been left out.
    game::Tally total;        ///< For several players, its streak is the longest of theirs.
    /// This counts the rounds that were won with 0, 1, 2... misses.
    std::vector<std::size_t> wins_by_misses = std::vector<std::size_t>(game::default_lives);
    std::map<game::Difficulty, game::Tally> by_difficulty;
    std::map<std::string, game::Tally> by_mode;
    std::map<std::string, Breakdown::Row> by_list;
    /// Up to six weeks by their Mondays, from the first that has a round until this one.
    std::map<game::Day, game::Tally> last_weeks;
    std::vector<Breakdown::Row> most_lost; ///< Up to ten words, the worst first.
};

Summary summarise(const Query& query, game::Day today);

} // namespace hangman::profile
