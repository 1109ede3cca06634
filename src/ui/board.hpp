#pragma once

#include "hangman/match/action.hpp"
#include "hangman/messages/text.hpp"
#include "hangman/ui/styled.hpp"

// These functions draw the parts of a view that the frontends share.
namespace hangman::ui {

/// Says whether a terminal might reorder some of the board, or of its letters.
inline bool has_reversible_tile(const match::RoundView& view) {
    using enum text::Direction;
    return std::ranges::count(view.board, right_to_left, &match::Tile::direction) > 0;
}

/// Where room is short, tiles have no gaps and a price has fewer words.
enum class Spacing : std::uint8_t { spaced, tight };

/// Draws `C _ T S`, or tightly `C_TS`, wrapped between words, and with any numbers under each row.
Lines board_lines(const match::RoundView& view, std::size_t columns,
                  Spacing spacing = Spacing::spaced);

/// Returns `Score 120  Streak 2`, without the score in practice. Against a computer that guesses,
/// it returns the wins and losses, and in turns the name and score of whoever is to play.
std::string score_text(const match::RoundView& view);

/// Says what `?` would cost, as `?: letter, for a life`. Returns "" if it would give nothing.
std::string hint_price(const match::RoundView& view, Spacing spacing = Spacing::spaced);

/// Draws a match's result. Where emoji show, the marks of one to paste become squares.
Lines result_lines(app::Messages result, const Appearance& appearance);

/// Draws `Lives: 4 of 6`, with hearts where symbols are allowed.
Line lives_line(const match::RoundView& view, const Appearance& appearance);

/// Draws `Found: 2 of 4 letters`.
Line found_line(const match::RoundView& view);

std::string guess_list(const match::Guesses& guesses, text::Casing casing,
                       std::string_view between);
/// Draws a list of guesses in a sentence such as `Wrong: {guesses}`.
Line guesses_line(messages::Text sentence, const match::Guesses& guesses, text::Casing casing,
                  Colour colour);

/// Returns the section, and the clue or tip once it is given. The ending takes their place.
Lines clue_lines(const match::RoundView& view);

} // namespace hangman::ui
