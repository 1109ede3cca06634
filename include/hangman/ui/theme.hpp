#pragma once

#include "hangman/app/frontend.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/ui/styled.hpp"

#include <span>
#include <string_view>

// The art is data. It is plain ASCII, so that every terminal can draw it.
namespace hangman::ui {

constexpr std::size_t picture_columns = 27;
constexpr std::size_t picture_rows = 10;

/// A picture goes from stage 0 to this one, and changes at each.
constexpr int last_stage = game::most_lives;

/// This stage is the picture of a win. It comes before stage 0, so that the two can share pieces.
constexpr int victory = -1;

/// Later pieces are drawn over earlier ones. A space lets what is behind show.
struct Piece {
    int from; ///< It shows from this stage on.
    int to;   ///< It shows up to this stage, and no later.
    std::size_t row;
    std::size_t column;
    Colour colour;
    std::string_view art; ///< It has a line for each row. A line break at its start is skipped.
};

struct Theme {
    std::string_view name; ///< `--theme` takes this.
    messages::Text label;
    messages::Text summary;
    /// A round starts at this stage, or earlier if it needs more stages to have one for each life.
    int first_stage;
    std::span<const Piece> pieces;
};

/// Returns all themes. The first is the default.
std::span<const Theme* const> themes();
std::vector<std::string> theme_names();

Lines draw_stage(const Theme& theme, int misses, int lives);
Lines draw_picture(const Theme& theme, const match::RoundView& view);

/// Returns null if there is no such theme.
const Theme* find_theme(std::string_view name);

} // namespace hangman::ui
