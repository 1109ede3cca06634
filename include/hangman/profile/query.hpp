#pragma once

#include "hangman/profile/players.hpp"
#include "hangman/profile/record.hpp"
#include "hangman/store/catalog.hpp"

#include <deque>

namespace hangman::profile {

/// Each round comes with its player, who is one of a Query's.
using Rounds = std::deque<std::pair<const Player*, Record>>;

/// A Query says which rounds a report is on.
struct Query {
    std::vector<Player> players;
    std::optional<store::ListId> list;
    std::vector<std::string> sections; ///< If it is empty, every section counts.
    std::optional<game::Day> since;

    [[nodiscard]] bool is_filtered() const { return list || !sections.empty() || since; }
    /// Reads one player's rounds after another's, each in no particular order. Throws an Error if a
    /// history can't be read.
    void read(const std::function<void(const Player&, const Record&)>& use) const;
    /// Returns the same rounds, oldest first.
    [[nodiscard]] Rounds rounds() const;
    /// Names the player and the filters. Returns "" for all the rounds of someone who plays alone.
    [[nodiscard]] std::string scope() const;
};

} // namespace hangman::profile
