#pragma once

#include "hangman/profile/breakdown.hpp"
#include "hangman/profile/players.hpp"
#include "hangman/profile/summary.hpp"
#include "hangman/store/catalog.hpp"

#include <functional>

namespace hangman::profile {

/// Which rounds a report is on. Reading them throws an Error if a history can't be read.
struct Query {
    std::vector<Player> players;
    std::optional<store::ListId> list;
    std::vector<std::string> sections; ///< None means any.
    std::optional<game::Day> since;

    [[nodiscard]] bool is_filtered() const { return list || !sections.empty() || since; }

    /// Reads one player's rounds after another's, each from the oldest.
    void read(const std::function<void(const Player&, const Record&)>& use) const;
    /// Reads all of them from the oldest, which for several players keeps them in memory.
    void read_in_order(const std::function<void(const Player&, const Record&)>& use) const;

    [[nodiscard]] Summary summarise(game::Day today) const;
    [[nodiscard]] Breakdown break_down(Grouping grouping) const;
};

} // namespace hangman::profile
