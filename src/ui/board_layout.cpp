#include "ui/board_layout.hpp"

#include <algorithm>
#include <span>

namespace hangman::ui {
namespace {

using match::Tile;
using text::Direction;

/// Puts pieces side by side. They are given in the order in which they are read, which is `way`.
BoardPiece joined(std::span<const BoardPiece> pieces, std::size_t gap, Direction way) {
    const bool is_from_right = way == Direction::right_to_left;
    const auto opposes = [&](std::size_t at) {
        return at < pieces.size() && pieces[at].direction != Direction::neutral &&
               (pieces[at].direction == Direction::right_to_left) != is_from_right;
    };
    std::vector<const BoardPiece*> order;
    for (std::size_t place = 0, run_start = 0; place < pieces.size(); ++place) {
        // A sign runs the other way only between two pieces that do, as in 3.14 in a Hebrew word.
        const bool is_sign = pieces[place].direction == Direction::neutral;
        const bool is_against = is_sign ? opposes(place - 1) && opposes(place + 1) : opposes(place);
        order.insert(order.begin() + std::ptrdiff_t(is_against ? run_start : place),
                     &pieces[place]);
        run_start = is_against ? run_start : place + 1;
    }
    if (is_from_right) {
        std::ranges::reverse(order);
    }
    BoardPiece whole;
    for (const BoardPiece* piece : order) {
        const std::size_t column = piece == order.front() ? 0 : whole.width + gap;
        whole = {side_by_side(whole.lines, piece->lines, column), column + piece->width};
    }
    return whole;
}

/// Joins as many pieces at a time as fit in `columns`, and at least one.
std::vector<BoardPiece> filled(const std::vector<BoardPiece>& pieces, std::size_t gap,
                               std::size_t columns, Direction way) {
    std::vector<BoardPiece> rows;
    for (auto first = pieces.begin(), end = first; first != pieces.end(); first = end) {
        std::size_t width = first->width;
        for (++end; end != pieces.end() && width + gap + end->width <= columns; ++end) {
            width += gap + end->width;
        }
        rows.push_back(joined({first, end}, gap, way));
    }
    return rows;
}

/// Turns a bracket round, as an opening one faces the other way in right-to-left text.
Tile mirrored(Tile tile) {
    constexpr std::string_view pairs = "()[]{}<>";
    if (const std::size_t at = pairs.find(tile.text);
        tile.text.size() == 1 && at != std::string_view::npos) {
        tile.text = pairs[at ^ 1U];
    }
    return tile;
}

/// Returns the tile, or a long note in parts that fit.
std::vector<Tile> wrapped(const Tile& tile, std::size_t columns) {
    std::vector<Tile> parts(tile.kind == Tile::Kind::note ? 0 : 1, tile);
    for (const Line& line : parts.empty() ? wrap({Line(tile.text)}, columns) : Lines()) {
        parts.push_back({Tile::Kind::note, line.text()});
    }
    return parts;
}

} // namespace

std::vector<BoardPiece> lay_out_board(const match::RoundView& view, const BoardLayout& layout) {
    const Direction board_way = match::direction_of(view.board);
    std::vector<BoardPiece> words;
    for (auto tile = view.board.begin(); tile != view.board.end();) {
        const auto end = std::ranges::find(tile, view.board.end(), Tile::Kind::gap, &Tile::kind);
        const Direction own_way = match::direction_of({tile, end});
        const Direction way = own_way == Direction::neutral ? board_way : own_way;
        std::vector<BoardPiece> tiles;
        for (; tile != end; ++tile) {
            const Tile shown = way == Direction::right_to_left ? mirrored(*tile) : *tile;
            for (const Tile& part : wrapped(shown, layout.word_columns)) {
                tiles.push_back(layout.draw_tile(part, std::size_t(tile - view.board.begin())));
                tiles.back().direction = tile->direction;
            }
        }
        for (const BoardPiece& part : filled(tiles, layout.tile_gap, layout.word_columns, way)) {
            words.push_back({part.lines, part.width, own_way});
        }
        tile += tile == view.board.end() ? 0 : 1;
    }

    std::erase_if(words, [](const BoardPiece& word) { return word.width == 0; });
    return filled(words, layout.word_gap, layout.columns, board_way);
}

} // namespace hangman::ui
