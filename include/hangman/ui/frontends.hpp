#pragma once

#include "hangman/app/frontend.hpp"
#include "hangman/ui/appearance.hpp"
#include "hangman/ui/theme.hpp"

#include <memory>

namespace hangman::ui {

/// Says whether standard input and output are a terminal that can move its cursor.
bool can_fill_screen();

/// It takes the screen when it first has something to show, and gives it back when destroyed.
std::unique_ptr<app::MenuFrontend> make_screen_frontend(const Appearance& appearance);

/// It prints each turn under the last, and never moves the cursor. What is spoken is for a screen
/// reader, and has whole sentences and no art.
std::unique_ptr<app::MenuFrontend> make_line_frontend(const Appearance& appearance, bool is_spoken);
Lines drawn_turn(const app::Turn& turn, const Theme& theme, const Appearance& appearance);
Lines spoken_turn(const app::Turn& turn);

/// It prints a JSON object a line, for a program. docs/scripting.md has the format.
std::unique_ptr<app::Frontend> make_json_frontend();

} // namespace hangman::ui
