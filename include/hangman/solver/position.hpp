#pragma once

#include "hangman/game/round.hpp"
#include "hangman/text/alphabet.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hangman::solver {

/// How closely an entry must match the glyphs that a board shows.
enum class MatchMode : std::uint8_t {
    typed, ///< As a guess does: `e` may stand for é, and `'` for any apostrophe.
    shown, ///< Exactly, except for case.
};

/// All that a player knows. The solver is given nothing else of the answer.
struct Position {
    std::vector<std::optional<text::Glyph>> board; ///< A hidden cell has no value.
    /// The wrong letters, and any right ones. Those on the board count without being here.
    std::vector<text::Letter> tried;
    int lives_left = game::default_lives;
    MatchMode match_mode = MatchMode::typed;
    std::optional<game::CharacterClasses> classes;
    std::optional<std::vector<game::Note>> notes; ///< A typed board does not tell them.
    /// Those of `tried` that the answer holds. The board need not show one that is part of a cell.
    std::vector<text::Letter> hits;

    [[nodiscard]] std::size_t hidden_cells() const;
    /// Returns `tried` and the letters on the board, sorted. No hidden cell answers to one of them.
    [[nodiscard]] std::vector<text::Letter> ruled_out() const;
};

/// Whether a place on the board is a letter or a digit, hidden or shown.
inline bool is_cell(const std::optional<text::Glyph>& place) {
    return !place || place->is_cell();
}

/// Returns what the player of `round` sees, except clues and wrong sequences.
Position position_of(const game::Round& round);

} // namespace hangman::solver
