#pragma once

#include "hangman/game/guess.hpp"

#include <string>
#include <variant>
#include <vector>

// An action is something that a player does.
namespace hangman::match {

using Guesses = std::vector<game::Guess>;
struct AskForHint {};
struct Help {};
/// The player asks for the letter board, with a number for each letter.
struct ListLetters {};
/// The player wants to go, and may be asked whether that is meant.
struct Quit {};
/// The match is to end at once.
struct Leave {};
struct Yes {};
struct No {};
struct Undo {};
/// The player says that a typed answer was right, whatever its grade.
struct Overrule {};
/// The input means nothing at this point.
struct Unclear {};
/// The player typed an answer to a mode's own question, such as the host's secret.
struct Answer {
    std::string line;
};

using Action = std::variant<Guesses, AskForHint, Help, ListLetters, Quit, Leave, Yes, No, Undo,
                            Overrule, Unclear, Answer>;

template <typename Kind>
bool is(const Action& action) {
    return std::holds_alternative<Kind>(action);
}

} // namespace hangman::match
