#pragma once

#include "hangman/match/round_view.hpp"
#include "hangman/ui/styled.hpp"

#include <functional>
#include <vector>

namespace hangman::ui {

/// A piece is a drawn tile, or several side by side.
struct BoardPiece {
    Lines lines;
    std::size_t width = 0;
    text::Direction direction = text::Direction::neutral;
};

struct BoardLayout {
    std::size_t columns;
    std::size_t tile_gap;
    std::size_t word_gap;
    std::size_t word_columns; ///< A word that is wider than this is split.
    std::function<BoardPiece(const match::Tile& tile, std::size_t place)> draw_tile;
};

/// Returns the rows of the board, wrapped between words. Right-to-left letters are put in their
/// places here, as only some terminals would do that, and none would for hidden ones.
std::vector<BoardPiece> lay_out_board(const match::RoundView& view, const BoardLayout& layout);

} // namespace hangman::ui
