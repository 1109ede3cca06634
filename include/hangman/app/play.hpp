#pragma once

#include "hangman/app/face.hpp"
#include "hangman/app/mode.hpp"

namespace hangman::app {

/// The one play loop, for every mode and face.
void play(const ModeInfo& mode, const Settings& settings, Face& face);

} // namespace hangman::app
