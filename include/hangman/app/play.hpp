#pragma once

#include "hangman/app/config.hpp"
#include "hangman/app/frontend.hpp"
#include "hangman/error.hpp"
#include "hangman/os/clock.hpp"
#include "hangman/profile/profile.hpp"

namespace hangman::app {

/// The config asks for things that don't go together.
class ConflictingChoices : public Error {
    using Error::Error;
};

/// Plays one match, in any mode and frontend, and stores what comes of it. Throws an Error if it
/// can't start.
void play(const Config& config, profile::Profile& profile, const os::Clock& clock,
          Frontend& frontend);

} // namespace hangman::app
