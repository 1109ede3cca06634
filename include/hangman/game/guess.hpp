#pragma once

#include "hangman/game/keywords.hpp"
#include "hangman/game/puzzle.hpp"
#include "hangman/text/alphabet.hpp"

#include <string>
#include <string_view>
#include <variant>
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

/// A line that is neither guesses nor a keyword.
struct InvalidInput {};

using Input = std::variant<std::vector<Guess>, Keyword, InvalidInput>;

/// Says what a typed line means. The puzzle decides which signs are ignored, and whether `help` or
/// `quit` is the answer.
Input parse_input(std::string_view line, const Puzzle& puzzle, const text::Alphabet& alphabet,
                  const Keywords& keywords = {});

} // namespace hangman::game
