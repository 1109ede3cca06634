#pragma once

#include "hangman/solver/scorecard.hpp"
#include "hangman/solver/search.hpp"
#include "hangman/words/word_list.hpp"

#include <cstddef>
#include <functional>

namespace hangman::solver {

/// How many threads play a list, and where their progress is reported.
struct ParallelOptions {
    unsigned threads = 0; ///< 0 is one for each core.
    /// Receives how many entries have been played, and may be empty. It is called on any thread,
    /// but by one at a time; `done` never falls, and it ends at `total`.
    std::function<void(std::size_t done, std::size_t total)> progress;
};

/// Plays every entry of `list` by single letters, knowing the list. The result is the same for any
/// number of threads.
Scorecard play_list(const words::WordList& list, const text::Alphabet& alphabet, int lives,
                    Breadth breadth, const ParallelOptions& parallel = {});

/// Plays every entry of `answers` in a real round, by the spelling habits of `known` alone: it
/// doesn't expect an answer to be in `known`. The scorecard is of `answers`, and is the same for
/// any number of threads.
Scorecard play_against(const words::WordList& known, const words::WordList& answers,
                       const text::Alphabet& alphabet, int lives,
                       const ParallelOptions& parallel = {});

} // namespace hangman::solver
