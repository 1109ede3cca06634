#pragma once

#include "hangman/game/guess.hpp"
#include "hangman/solver/position.hpp"

#include <string>
#include <variant>
#include <vector>

// What a player can do.
namespace hangman::match {

using Guesses = std::vector<game::Guess>;
struct Hint {};
struct Help {};
/// Asks for the letter board, with a number for each letter.
struct ListLetters {};
/// The player wants to go, and may be asked whether that is meant.
struct Quit {};
/// Ends the match at once.
struct Leave {};
struct Yes {};
struct No {};
struct Undo {};
/// Input that means nothing at this point.
struct Unclear {};
struct Secret {
    std::string line; ///< `word` or `word | clue`.
};
struct Length {
    solver::Position empty_board;
};
struct Places {
    std::vector<std::size_t> numbers; ///< They count cells from 1. None means a miss.
};
struct Word {
    std::string text;
};

using Action = std::variant<Guesses, Hint, Help, ListLetters, Quit, Leave, Yes, No, Undo, Unclear,
                            Secret, Length, Places, Word>;

template <typename Kind>
bool is(const Action& action) {
    return std::holds_alternative<Kind>(action);
}

} // namespace hangman::match
