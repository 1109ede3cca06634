#include "hangman/messages/game.hpp"
#include "hangman/ui/frontends.hpp"
#include "ui/board.hpp"

#include <algorithm>
#include <limits>

namespace hangman::ui {

Lines drawn_turn(const app::Turn& turn, const Theme& theme, const Appearance& appearance) {
    constexpr std::size_t indent = 2;
    const std::size_t columns = appearance.columns.value_or(std::numeric_limits<int>::max());
    const match::RoundView& view = turn.view;

    // A missed letter stays hidden, since without colour it would look found. The ending spells the
    // answer.
    match::RoundView shown = view;
    for (match::Tile& tile : shown.board) {
        tile.kind = tile.kind == match::Tile::Kind::missed ? match::Tile::Kind::hidden : tile.kind;
        tile.is_wide = false;
        // What goes to a pipe or a file stays in the order in which it is read.
        tile.direction = appearance.columns ? tile.direction : text::Direction::neutral;
    }

    const Lines art = stacked({draw_picture(theme, view), Lines(1)});
    Lines figures{
        found_line(view).add("   ").add(lives_line(view, appearance)),
        guesses_line(messages::right_guesses, view.right, view.casing, Colour::green)
            .add("   ")
            .add(guesses_line(messages::wrong_guesses, view.wrong, view.casing, Colour::red))};
    if (!view.computer_guesses) {
        const std::string price = hint_price(view);
        figures.emplace_back(score_text(view) + (price.empty() ? "" : "   " + price));
    }
    const Lines body = stacked({Lines(1), columns >= picture_columns + indent ? art : Lines{},
                                board_lines(shown, std::max(columns, 2 * indent) - indent),
                                Lines(1), clue_lines(view), figures, Lines(1)});
    return stacked({side_by_side({}, body, indent), lines_of(turn.notes), lines_of(turn.ending)});
}

} // namespace hangman::ui
