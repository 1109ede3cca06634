#pragma once

#include "hangman/match/action.hpp"
#include "hangman/ui/styled.hpp"

// The parts of a view that the frontends share.
namespace hangman::ui {

/// Draws `C _ T S`, wrapped between words. While the computer is guessing, each row has its cells'
/// numbers under it.
Lines board_lines(const match::RoundView& view, std::size_t columns);

/// Draws `Lives: 4 of 6`, with hearts where symbols are allowed.
Line lives_line(const match::RoundView& view, const Appearance& appearance);

/// Draws `Found: 2 of 4 letters`.
Line found_line(const match::RoundView& view);

std::string guess_list(const match::Guesses& guesses, text::Casing casing,
                       std::string_view between);
Line right_line(const match::RoundView& view);
Line wrong_line(const match::RoundView& view);

/// Returns the section, and the clue once it is given. The ending takes their place.
Lines clue_lines(const match::RoundView& view);

} // namespace hangman::ui
