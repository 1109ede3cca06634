#pragma once

#include "hangman/match/round_view.hpp"
#include "hangman/os/output.hpp"
#include "ui/screen/animation.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace hangman::ui {

/// The first three are large letters, and the next two are tiles with an ordinary letter on them.
/// The last is a line of text.
enum class TileSize : std::uint8_t { triple_letters, double_letters, letters, wide, narrow, text };

/// Draws the board in the middle of `columns`, wrapped between words. Returns no lines if a word
/// does not fit, or if its script or the terminal can't have that size.
Lines draw_tiles(const match::RoundView& view, TileSize size, std::size_t columns,
                 const Appearance& appearance, const Animation& animation = {});

/// Draws the title as a word that has been won, as large as `room` allows.
Lines draw_banner(const std::string& title, os::TerminalSize room, const Appearance& appearance);

/// Draws an outline of three rows or more, with `label` in the middle of it.
Lines draw_box(const Line& label, std::size_t columns, std::size_t rows, Style style,
               const Appearance& appearance);

/// A large letter has eleven rows of five dots, with `#` for a dot that is set. An empty row has
/// none. The top three rows are for an accent, and the last is for a cedilla.
using Bitmap = std::array<std::string_view, 11>;
constexpr std::size_t bitmap_columns = 5;

/// Returns nullopt unless `glyph` is a Latin capital with at most one mark on each side, a digit,
/// or a common sign.
std::optional<Bitmap> bitmap_of(std::string_view glyph);

} // namespace hangman::ui
