#pragma once

#include "hangman/profile/query.hpp"

#include <array>

namespace hangman::profile {

enum class Grouping : std::uint8_t { word, player, list, section, day };
inline constexpr std::array<std::string_view, 5> grouping_names{"word", "player", "list", "section",
                                                                "day"};
/// Returns the title of a table, as "By word".
std::string title_of(Grouping grouping);

/// A Breakdown has the rounds that were won or lost, in groups. Words come hardest first, and other
/// groups by name.
struct Breakdown {
    struct Row : game::Tally {
        std::string name;
        std::size_t misses = 0;
        std::optional<std::string> shown_name; ///< A player may have another in each language.

        /// For a word, they are its commonest misspellings. For a player, they are the words that
        /// they miss most.
        std::vector<std::string> examples;

        [[nodiscard]] double mean_misses() const {
            return static_cast<double>(misses) / static_cast<double>(played());
        }
    };

    /// Returns what JSON and CSV call the rows' examples, or "" if they have none.
    [[nodiscard]] std::string_view name_of_examples() const {
        return grouping == Grouping::word     ? "misspellings"
               : grouping == Grouping::player ? "missed"
                                              : "";
    }

    Grouping grouping;
    std::vector<Row> rows;
    std::vector<std::string> idle_players; ///< In a table by player, these have no row.
};

Breakdown break_down(const Query& query, Grouping grouping);

} // namespace hangman::profile
