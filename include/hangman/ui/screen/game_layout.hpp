#pragma once

#include "hangman/app/turn.hpp"
#include "hangman/ui/screen/frame.hpp"
#include "hangman/ui/theme.hpp"

namespace hangman::ui {

/// The bottom row of the body, and the keys that go with it.
struct Prompt {
    std::string text;
    std::vector<KeyHint> hints;
    std::optional<std::string> field; ///< What is typed so far, if a field is open.
};

/// Shows as much as fits: first the art goes, then the letter board, then the end of long text.
Frame game_frame(Size screen, const app::Turn& turn, const Prompt& prompt, const Theme& theme,
                 const Appearance& appearance);

} // namespace hangman::ui
