#pragma once

#include "hangman/game/keywords.hpp"

#include <string>
#include <vector>

namespace hangman::app {

/// Returns the English keywords and those of the current language.
game::Keywords keywords();

} // namespace hangman::app
