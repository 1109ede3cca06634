#pragma once

#include "hangman/app/edits.hpp"
#include "hangman/os/clock.hpp"
#include "hangman/profile/players.hpp"

// Each of these only adds to a player's history, and throws an Error if it fails.
namespace hangman::app {

/// Hides the rounds so far from reports.
void reset_history(const profile::Player& player, const os::Clock& clock, const Reporter& report);
/// Takes back the last reset that still holds.
void undo_reset(const profile::Player& player, const os::Clock& clock, const Reporter& report);
/// Makes the list's words new again.
void forget_list(const profile::Player& player, const store::ListId& list, const os::Clock& clock,
                 const Reporter& report);
/// Each source is a file, a folder of them, a home or `-`. Unless all hold rounds, none is merged.
/// Rounds that name no player go to `player`, or else to the first.
void merge_histories(const os::Path& home, const std::vector<std::string>& sources,
                     const std::optional<std::string>& player, const Reporter& report);

} // namespace hangman::app
