#pragma once

#include "hangman/game/guess.hpp"
#include "hangman/game/keywords.hpp"

#include <string>
#include <variant>
#include <vector>

// An action is something that a player does.
namespace hangman::match {

using Guesses = std::vector<game::Guess>;
/// A keyword is an action whether it was typed or a key stands for it. After `quit`, the player may
/// be asked whether that is meant, and `letters` asks for the letter board, with its numbers.
using game::Keyword;
/// The match is to end at once.
struct Leave {};
/// The player says that a typed answer was right, whatever its grade.
struct Overrule {};
/// The input means nothing at this point.
struct Unclear {};
/// The player typed an answer to a mode's own question, such as the host's secret.
struct Answer {
    std::string line;
};

using Action = std::variant<Guesses, Keyword, Leave, Overrule, Unclear, Answer>;

inline bool operator==(const Action& action, Keyword keyword) {
    return holds_alternative<Keyword>(action) && std::get<Keyword>(action) == keyword;
}

} // namespace hangman::match
