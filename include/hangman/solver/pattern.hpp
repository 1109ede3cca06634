#pragma once

#include "hangman/solver/position.hpp"

#include <stdexcept>
#include <string_view>

namespace hangman::solver {

/// `what()` is a clause that says what is wrong with a pattern or with its wrong letters.
class BadPattern : public std::runtime_error {
    using runtime_error::runtime_error;
};

/// Reads a board with `_` for each hidden cell, as `c_t_` or `ice _r__m`, or spaced as the game
/// shows it, `C _ T _`. Spaces or commas may separate the wrong letters. Throws BadPattern.
Position parse_position(std::string_view pattern, std::string_view wrong_letters, int lives_left,
                        const text::Alphabet& alphabet);

} // namespace hangman::solver
