#include "ui/screen/tiles.hpp"

#include "hangman/text/display.hpp"
#include "hangman/text/utf8.hpp"
#include "ui/board.hpp"
#include "ui/board_layout.hpp"

#include <algorithm>

namespace hangman::ui {
namespace {

using match::Tile;

struct TileShape {
    std::size_t scale; ///< A dot of a large letter has this many columns. It is 0 for a small one.
    std::size_t width;
    std::size_t gap;
    std::size_t height = scale == 0 ? 3 : (Bitmap().size() * scale + 1) / 2;
    // The outline of a hidden letter stands where a capital without an accent would.
    std::size_t box_top = 3 * scale / 2;
    std::size_t box_rows = scale == 0 ? 3 : (7 * scale + 1) / 2;
};

/// These are in the order of TileSize.
constexpr auto tile_shapes =
    std::to_array<TileShape>({{3, 15, 3}, {2, 10, 2}, {1, 5, 2}, {0, 5, 1}, {0, 3, 1}});

std::string repeated(std::string_view piece, std::size_t times) {
    return text::join(std::vector(times, piece), "");
}

Line in_middle(const Line& label, std::size_t columns) {
    return centre({label}, columns).front().pad_to(columns);
}

/// It draws the tiles of one board, which all have the same shape.
struct TilePainter {
    BoardPiece operator()(const Tile& tile, std::size_t place) const {
        if (tile.kind == Tile::Kind::note) {
            BoardPiece note{Lines(shape.height), text::width(tile.text)};
            note.lines[shape.box_top + shape.box_rows / 2] = Line(tile.text, bold);
            return note;
        }
        const bool is_new = tile.kind == Tile::Kind::just_found;
        const Colour colour = animation.lights_up(place, view.board.size())     ? Colour::yellow
                              : tile.kind == Tile::Kind::missed                 ? Colour::red
                              : is_new || (tile.is_found() && view.is_solved()) ? Colour::green
                                                                                : Colour::plain;
        const int turned = is_new ? animation.turned() : Animation::fully_turned;
        const auto bitmap =
            shape.scale > 0 && !tile.text.empty() ? bitmap_of(tile.text) : std::nullopt;
        Lines lines = bitmap ? large_letter(*bitmap, colour, turned)
                             : stacked({Lines(shape.box_top), boxed_letter(tile, colour, turned)});
        lines.resize(shape.height);
        if (bitmap && tile.kind == Tile::Kind::missed) {
            lines.back() = Line(repeated("~", shape.width), {colour});
        }
        if (tile.number > 0) {
            lines.push_back(in_middle(Line(std::to_string(tile.number), accent), shape.width));
        }
        return {lines, shape.width};
    }

    [[nodiscard]] Lines boxed_letter(const Tile& tile, Colour colour, int turned) const {
        const bool is_drawn = appearance.has_symbols;
        const Line label(tile.text, {colour, Weight::bold});
        if (tile.kind == Tile::Kind::hidden) {
            return draw_box(Line(tile.is_wide ? "＿" : "_", bold), shape.width, shape.box_rows,
                            {Colour::cyan}, appearance);
        }
        // A missed letter stays hollow, so that it differs from a found one without colour.
        if (shape.scale > 0 || tile.kind == Tile::Kind::missed || turned == 3) {
            return draw_box(label, shape.width, shape.box_rows, {colour}, appearance);
        }
        if (tile.kind == Tile::Kind::sign) {
            return {Line(), in_middle(label, shape.width)};
        }
        if (turned < 3) { // The tile is seen edge on.
            const std::string_view stroke = !is_drawn ? "-" : turned == 1 ? "─" : "━";
            const Line edge(repeated(stroke, (shape.width - label.width()) / 2), {colour});
            return {Line(), Line(edge).add(label).add(edge)};
        }
        const std::string rule = "+" + repeated("=", shape.width - 2) + "+";
        return {Line(is_drawn ? repeated("▄", shape.width) : rule, {colour}),
                Line(in_middle(label, shape.width).text(), {colour, Weight::reverse}),
                Line(is_drawn ? repeated("▀", shape.width) : rule, {colour})};
    }

    /// A row of text is two dots high. A letter that is turning is squeezed towards its middle.
    [[nodiscard]] Lines large_letter(const Bitmap& bitmap, Colour colour, int turned) const {
        const std::array<std::string_view, 4> blocks{" ", "▀", "▄",
                                                     appearance.has_symbols ? "█" : "#"};
        const std::size_t shown = shape.width * std::size_t(turned) / Animation::fully_turned;
        const auto dot = [&](std::size_t half_row, std::size_t column) {
            const std::size_t row = half_row / shape.scale;
            return row < bitmap.size() && !bitmap[row].empty() &&
                   bitmap[row][column * bitmap_columns / shown] == '#';
        };
        Lines lines;
        for (std::size_t row = 0; row < 2 * shape.height; row += 2) {
            std::string text((shape.width - shown) / 2, ' ');
            for (std::size_t column = 0; column < shown; ++column) {
                text += blocks[(dot(row, column) ? 1U : 0U) + (dot(row + 1, column) ? 2U : 0U)];
            }
            lines.emplace_back(text, Style{colour});
        }
        return lines;
    }

    const match::RoundView& view;
    TileShape shape;
    const Appearance& appearance;
    const Animation& animation;
};

} // namespace

Lines draw_tiles(const match::RoundView& view, TileSize size, std::size_t columns,
                 const Appearance& appearance, const Animation& animation) {
    if (size == TileSize::text) {
        return centre(board_lines(view, columns), columns);
    }
    TileShape shape = tile_shapes.at(static_cast<std::size_t>(size));
    std::size_t letter_width = 1;
    for (const Tile& tile : view.board) {
        const std::size_t width = tile.is_wide ? 2 : text::width(tile.text);
        letter_width = std::max(letter_width, tile.kind == Tile::Kind::note ? 0 : width);
    }
    // A hidden tile is as wide as its letter will be, or the board would move when that is found.
    shape.width += shape.scale == 0 && letter_width > 1 ? 1 : 0;
    const bool is_latin =
        std::ranges::count(view.scripts, text::Script::latin) == std::ssize(view.scripts);
    // An odd scale needs half blocks, which ASCII lacks.
    if (shape.scale == 0 ? letter_width + 2 > shape.width
                         : !is_latin || (!appearance.has_symbols && shape.scale % 2 == 1)) {
        return {};
    }

    const BoardLayout layout{columns, shape.gap, shape.width / 2 + 2 * shape.gap, SIZE_MAX,
                             TilePainter{view, shape, appearance, animation}};
    Lines lines;
    for (const BoardPiece& row : lay_out_board(view, layout)) {
        if (row.width > columns) {
            return {};
        }
        append(lines, side_by_side({}, row.lines, (columns - row.width) / 2));
    }
    return lines;
}

Lines draw_banner(const std::string& title, os::TerminalSize room, const Appearance& appearance) {
    match::RoundView word{.scripts = {text::script_of(text::first_char(title))}};
    for (const text::Glyph& glyph : text::Alphabet().split(text::upper(title))) {
        word.board.push_back(
            {glyph.kind == text::GlyphKind::gap ? Tile::Kind::gap : Tile::Kind::just_found,
             glyph.text});
    }
    for (const TileSize size :
         {TileSize::double_letters, TileSize::letters, TileSize::wide, TileSize::narrow}) {
        Lines lines = draw_tiles(word, size, room.columns, appearance);
        std::erase_if(lines, [](const Line& line) {
            return line.text().find_first_not_of(' ') == std::string::npos;
        });
        if (!lines.empty() && lines.size() <= room.rows) {
            lines.resize(std::min(lines.size() + 1 + lines.size() / 6, room.rows));
            return lines;
        }
    }
    return {};
}

Lines draw_box(const Line& label, std::size_t columns, std::size_t rows, Style style,
               const Appearance& appearance) {
    const bool is_drawn = appearance.has_symbols;
    const std::string edge = repeated(is_drawn ? "─" : "-", columns - 2);
    const Line side(is_drawn ? "│" : "|", style);
    Lines lines(rows, Line(side).pad_to(columns - 1).add(side));
    lines.front() = Line(is_drawn ? "┌" + edge + "┐" : "+" + edge + "+", style);
    lines[rows / 2] = Line(side).add(in_middle(label, columns - 2)).add(side);
    lines.back() = Line(is_drawn ? "└" + edge + "┘" : "+" + edge + "+", style);
    return lines;
}

} // namespace hangman::ui
