#pragma once

#include "hangman/match/round_view.hpp"
#include "hangman/ui/screen/animation.hpp"

#include <cstdint>

namespace hangman::ui {

/// The first three are large letters, and the others are tiles with an ordinary letter on them.
enum class TileSize : std::uint8_t { triple_letters, double_letters, letters, wide, narrow };

/// Draws the board in the middle of `columns`, wrapped between words. Returns no lines if a word
/// does not fit, or if its script or the terminal can't have that size.
Lines draw_tiles(const match::RoundView& view, TileSize size, std::size_t columns,
                 const Appearance& appearance, const Animation& animation = {});

/// Draws an outline of three rows or more, with `label` in the middle of it.
Lines draw_box(const Line& label, std::size_t columns, std::size_t rows, Style style,
               const Appearance& appearance);

/// Draws a filled tile of three rows, with `label` in the middle of it.
Lines draw_block(std::string_view label, std::size_t columns, Colour colour,
                 const Appearance& appearance);

} // namespace hangman::ui
