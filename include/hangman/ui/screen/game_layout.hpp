#pragma once

#include "hangman/app/turn.hpp"
#include "hangman/ui/screen/animation.hpp"
#include "hangman/ui/screen/page_layout.hpp"
#include "hangman/ui/theme.hpp"

namespace hangman::ui {

/// The bottom row of the body, and the keys that go with it.
struct Prompt {
    std::string text;
    std::vector<KeyHint> hints;
    std::optional<std::string> field; ///< What is typed so far, if a field is open.
    bool takes_letters = false;       ///< The letter board can be played.
};

/// What a game screen shows besides its turn.
struct GameDisplay {
    const Theme* theme;
    Appearance appearance;
    Animation animation;
    std::optional<std::size_t> cursor; ///< On the letter board, once an arrow has been pressed.
    std::optional<Scroll> scroll;      ///< It is set by a frame whose text does not fit.
};

/// Shows as much as fits. First the art goes, then the tiles, then the letter board, and last the
/// text scrolls.
Frame game_frame(Size screen, const app::Turn& turn, const Prompt& prompt, GameDisplay& display);

} // namespace hangman::ui
