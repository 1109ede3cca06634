#pragma once

#include "hangman/app/config.hpp"
#include "hangman/app/frontend.hpp"
#include "hangman/error.hpp"
#include "hangman/os/clock.hpp"
#include "hangman/profile/players.hpp"

namespace hangman::app {

/// Plays one match, in any mode and frontend, and stores what comes of it. Throws an Error if it
/// can't start.
void play(const Config& config, const profile::Player& player, const os::Clock& clock,
          Frontend& frontend);

/// Returns the day of practice that this moment belongs to.
game::Day day_of_practice(const os::LocalTime& now);

} // namespace hangman::app
