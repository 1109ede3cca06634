#pragma once

#include "hangman/app/play.hpp"

namespace hangman::app {

/// Runs the home menu until the person leaves it. An Error is shown there and doesn't end it.
void run_menu(const Config& config, const os::Clock& clock, MenuFrontend& frontend);

} // namespace hangman::app
