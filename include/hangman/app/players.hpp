#pragma once

#include "hangman/app/config.hpp"
#include "hangman/app/frontend.hpp"
#include "hangman/profile/players.hpp"

namespace hangman::app {

/// Returns the config's player. A new name makes a new player, unless nothing is to be stored.
profile::Player enter_player(const Config& config, Frontend& frontend);

/// Throws an Error unless they are two to six names of players, and all differ.
void require_contestants(const std::vector<std::string>& names);

/// Throws an Error if there is no such player.
profile::Player existing_player(const profile::Players& players,
                                const std::optional<std::string>& name);

} // namespace hangman::app
