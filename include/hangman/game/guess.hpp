#pragma once

#include "hangman/game/puzzle.hpp"
#include "hangman/text/alphabet.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace hangman::game {

/// One letter or digit, or a sequence of them.
struct Guess {
    std::vector<text::Glyph> cells; ///< Never empty.
    std::string text;               ///< In lower case, to show and to record.

    [[nodiscard]] bool is_sequence() const { return cells.size() > 1; }
    /// Returns the text with its accents, which `text` lacks for one letter.
    [[nodiscard]] std::string_view typed() const {
        return is_sequence() ? text : cells.front().text;
    }
};

/// Returns the guess of one letter.
Guess guess_of(const text::Letter& letter, const text::Alphabet& alphabet);

/// Returns the guesses that a typed line makes, which are none if it is invalid. The puzzle decides
/// which signs are ignored.
std::vector<Guess> parse_guesses(std::string_view line, const Puzzle& puzzle);

} // namespace hangman::game
