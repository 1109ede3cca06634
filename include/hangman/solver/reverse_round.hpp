#pragma once

#include "hangman/solver/advisor.hpp"
#include "hangman/solver/position.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// The rules of a round in which the computer guesses, and a person answers.
namespace hangman::solver {

/// Returns the empty board for `5`, `3 5` (a phrase) or `_'_____`, and nullopt for anything else.
std::optional<Position> parse_shape(std::string_view line, int lives,
                                    const text::Alphabet& alphabet);

/// Parses cell numbers from 1, as `1 3` or `1,3`. The result is empty for `no`, `0` or an empty
/// line, and nullopt for anything else.
std::optional<std::vector<std::size_t>> parse_places(std::string_view line);

class ReverseRound {
public:
    /// The advisor and the alphabet must outlive it.
    ReverseRound(Position start, Advisor& advisor, const text::Alphabet& alphabet);

    [[nodiscard]] const Position& position() const { return turns_.back().position; }
    [[nodiscard]] const std::vector<words::Index>& candidates() const {
        return turns_.back().advice.candidates;
    }
    /// Returns the letter that the computer asks about, or nullopt once the board is full, or the
    /// computer is out of lives or of letters.
    [[nodiscard]] const std::optional<text::Letter>& question() const {
        return turns_.back().advice.best;
    }

    struct BadPlace {
        enum class Kind : std::uint8_t { off_the_board, taken } kind;
        std::size_t place;
    };
    /// Says where the letter in question stands. A bad place changes nothing.
    std::optional<BadPlace> answer(const std::vector<std::size_t>& places);

    /// Returns false if there is no answer to take back.
    bool undo();

    struct OtherShape {};
    /// Returns nullopt if `word` agrees with every answer. Else returns the first letter that was
    /// answered wrongly, or OtherShape if its length, gaps or signs differ.
    [[nodiscard]] std::optional<std::variant<OtherShape, text::Letter>>
    contradiction(std::string_view word) const;

private:
    struct Turn {
        Position position;
        Advice advice;
    };

    void go_to(Position position);

    Advisor& advisor_;
    const text::Alphabet& alphabet_;
    std::vector<Turn> turns_;
};

} // namespace hangman::solver
