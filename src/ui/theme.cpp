#include "hangman/ui/theme.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace hangman::ui {

// The build declares NAME_theme for each file in themes/.
#include "hangman/ui/themes.inc"

namespace {

Lines draw_pieces(std::span<const Piece> pieces, int stage) {
    // The dots are sorted by row and then by column, which is the order in which they are drawn.
    std::map<std::pair<std::size_t, std::size_t>, Span> dots;
    for (const Piece& piece : pieces) {
        std::pair place(piece.row, piece.column);
        for (const char shape : piece.art.substr(piece.art.starts_with('\n') ? 1 : 0)) {
            if (stage >= piece.from && stage <= piece.to && shape != ' ' && shape != '\n') {
                dots[place] = {{shape}, {piece.colour}};
            }
            place = shape == '\n' ? std::pair(place.first + 1, piece.column)
                                  : std::pair(place.first, place.second + 1);
        }
    }
    Lines lines(picture_rows);
    for (const auto& [place, dot] : dots) {
        lines.at(place.first).pad_to(place.second).add(dot.text, dot.style);
    }
    return lines;
}

} // namespace

std::span<const Theme* const> themes() {
    static constexpr std::array all{&gallows_theme, &flowers_theme, &snowman_theme};
    return all;
}

Lines draw_stage(const Theme& theme, int misses, int lives) {
    const int first = std::min(theme.first_stage, last_stage - lives);
    return draw_pieces(theme.pieces, first + misses * (last_stage - first) / lives);
}

Lines draw_picture(const Theme& theme, const match::RoundView& view) {
    return view.is_solved() ? draw_pieces(theme.pieces, victory)
                            : draw_stage(theme, view.misses, view.lives);
}

const Theme* find_theme(std::string_view name) {
    const auto found = std::ranges::find(themes(), name, &Theme::name);
    return found == themes().end() ? nullptr : *found;
}

std::vector<std::string> theme_names() {
    std::vector<std::string> names(themes().size());
    std::ranges::transform(themes(), names.begin(), &Theme::name);
    return names;
}

} // namespace hangman::ui
