#pragma once

#include "hangman/app/turn.hpp"
#include "hangman/ui/theme.hpp"
#include "ui/screen/animation.hpp"
#include "ui/screen/page_layout.hpp"

namespace hangman::ui {

/// A prompt is the bottom row of the body, and the keys that go with it.
struct Prompt {
    std::string text;
    std::vector<KeyHint> hints;
    std::optional<std::string> field; ///< It is what has been typed so far, if a field is open.
    /// The letter board can be played. The layout then chooses the text and the hints by its room.
    bool takes_letters = false;
};

/// It holds what a game screen shows besides its turn.
struct GameDisplay {
    const Theme* theme;
    Appearance appearance;
    Animation animation;
    std::optional<std::size_t> cursor; ///< It is on the letter board, once an arrow is pressed.
    std::optional<Scroll> scroll;      ///< It is set by a frame whose text does not fit.
    std::size_t keys_per_row = 1;      ///< It is set by a frame that draws the letter board.
};

/// Shows as much as fits. First the art goes, then the tiles, then the letter board, and last the
/// text scrolls.
Frame game_frame(Size screen, const app::Turn& turn, Prompt prompt, GameDisplay& display);

enum class KeySize : std::uint8_t { boxed, spaced, packed };

/// Draws the letter board, on which each key is a button.
Lines draw_keys(const match::RoundView& view, KeySize size, std::size_t columns,
                GameDisplay& display);

/// Returns the key of the letter board to which an arrow moves the cursor, which must be set.
std::size_t key_after(Keystroke::Kind arrow, const match::RoundView& view,
                      const GameDisplay& display);

} // namespace hangman::ui
