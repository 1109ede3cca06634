#pragma once

#include "hangman/app/config.hpp"
#include "hangman/app/turn.hpp"
#include "hangman/error.hpp"

#include <cstdint>
#include <string>
#include <vector>

// Chooses the words for events and errors. The words themselves are in the messages module.
namespace hangman::app {

Turn narrate(match::RoundView view, match::Events events, const Config& config);

/// The moves of a result to paste, as it is stored and as it goes to a pipe.
constexpr std::string_view hit_mark = "[+]", miss_mark = "[-]", letter_mark = "[?]",
                           clue_mark = "[c]";

/// Returns the result to paste, which holds no letter of the word.
std::vector<std::string> lines_to_paste(const match::DailyPlayed& played);

/// Returns a guess in capitals, and in quotes if it is a sequence.
std::string shown_guess(const game::Guess& guess, text::Casing casing);

/// Returns such as "up to 5 letters".
std::string length_description(game::Difficulty difficulty);

enum class Place : std::uint8_t { command_line, menu };

/// Returns the cause, and a way out that can be taken from `place`.
std::string explain(const Error& error, Place place);

} // namespace hangman::app
