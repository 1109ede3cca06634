#pragma once

#include "hangman/solver/position.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace hangman::solver {

struct PatternError {
    enum class Kind : std::uint8_t {
        unreadable,     ///< Bad bytes or control characters, in the pattern or the wrong letters.
        no_blank,       ///< The pattern has no `_`.
        too_long,       ///< It is longer than any entry can be.
        not_a_letter,   ///< Among the wrong letters is a sign.
        wrong_on_board, ///< A wrong letter is in the pattern too.
    };

    Kind kind;
    std::string character; ///< The sign or letter, for the last two kinds.
};

/// Reads a board with `_` for each hidden cell, as `c_t_` or `ice _r__m`, or spaced as the game
/// shows it, `C _ T _`. Spaces or commas may separate the wrong letters.
std::variant<Position, PatternError> parse_position(std::string_view pattern,
                                                    std::string_view wrong_letters, int lives_left,
                                                    const text::Alphabet& alphabet);

} // namespace hangman::solver
