#include "hangman/ui/board.hpp"
#include "hangman/ui/turn.hpp"

#include <algorithm>
#include <limits>

namespace hangman::ui {

Lines drawn_turn(const app::Scene& scene, const Theme& theme, const Appearance& appearance) {
    constexpr std::size_t indent = 2;
    const std::size_t columns = appearance.columns.value_or(std::numeric_limits<int>::max());

    // Without colour a missed letter would look found, and the ending spells the answer anyway.
    app::Scene shown = scene;
    for (app::Tile& tile : shown.board) {
        tile.kind = tile.kind == app::Tile::Kind::missed ? app::Tile::Kind::hidden : tile.kind;
        tile.is_wide = false;
    }

    Lines turn;
    if (columns >= picture_columns + indent) {
        turn = draw_picture(theme, scene);
        turn.emplace_back();
    }
    append(turn, board_lines(shown, std::max(columns, 2 * indent) - indent));
    turn.emplace_back();
    append(turn, clue_lines(scene));
    turn.push_back(found_line(scene).add("   ").add(lives_line(scene, appearance)));
    turn.push_back(right_line(scene).add("   ").add(wrong_line(scene)));

    Lines lines(1);
    append(lines, side_by_side({}, turn, indent));
    lines.emplace_back();
    append(lines, lines_of(scene.notes));
    append(lines, lines_of(scene.ending));
    return lines;
}

} // namespace hangman::ui
