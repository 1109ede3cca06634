#pragma once

#include "hangman/text/alphabet.hpp"
#include "hangman/words/word_list.hpp"

#include <optional>
#include <vector>

namespace hangman::solver {

/// The solver's round on one entry.
struct SimulatedRound {
    std::vector<text::Letter> guesses; ///< Every guess, up to the end of the round.
    int misses = 0;                    ///< Equal to the lives if it lost.
};

/// Plays `entry` as the quick `play_list` does, or looking less far ahead if that would take a
/// noticeable time. Returns nullopt if even that would. The limit is on work, not on time, so the
/// result is the same on every machine.
std::optional<SimulatedRound> simulate_round(const words::WordList& list, words::Index entry,
                                             const text::Alphabet& alphabet, int lives);

} // namespace hangman::solver
