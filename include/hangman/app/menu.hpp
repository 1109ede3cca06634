#pragma once

#include "hangman/app/face.hpp"
#include "hangman/app/mode.hpp"

namespace hangman::app {

/// The home menu, until the person leaves it. A Error is shown there and doesn't end it.
void run_menu(Settings settings, Face& face);

} // namespace hangman::app
