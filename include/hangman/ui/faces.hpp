#pragma once

#include "hangman/app/face.hpp"
#include "hangman/ui/appearance.hpp"
#include "hangman/ui/theme.hpp"

#include <memory>

namespace hangman::ui {

/// One answer a line, and no cursor movement. With a spoken appearance, it is the screen reader's.
std::unique_ptr<app::Face> make_line_face(const Appearance& appearance, const Theme& theme);

/// Whether standard input and output are a terminal that can move its cursor.
bool can_fill_screen();

/// It takes the screen when it first has something to show, and gives it back when destroyed.
std::unique_ptr<app::Face> make_screen_face(const Appearance& appearance, const Theme& theme);

} // namespace hangman::ui
