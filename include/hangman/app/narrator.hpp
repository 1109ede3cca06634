#pragma once

#include "hangman/app/config.hpp"
#include "hangman/app/turn.hpp"
#include "hangman/error.hpp"

#include <cstdint>
#include <string>
#include <vector>

// The narrator chooses the words for events and errors. The words themselves are in the messages
// module.
namespace hangman::app {

Turn narrate(match::RoundView view, match::Events events, const Config& config);

std::string name_and_score(const match::Contestant& contestant);

/// Returns a guess in capitals, and in quotes if it is a sequence.
std::string shown_guess(const game::Guess& guess, text::Casing casing);

/// Returns the name that a player reads, which for no difficulty is "any".
std::string label_of(std::optional<game::Difficulty> difficulty);
/// Returns the label for a mode's name in the history, or the name if this release lacks the mode.
std::string label_of_mode(std::string_view name);

/// Returns the lengths that a difficulty stands for, such as "up to 5 letters".
std::string length_description(game::Difficulty difficulty);

} // namespace hangman::app
