#pragma once

#include "hangman/solver/parallel.hpp"
#include "hangman/solver/scorecard.hpp"
#include "hangman/solver/search.hpp"
#include "hangman/words/word_list.hpp"

namespace hangman::solver {

/// Plays every entry of `list` by single letters, knowing the list. The result is the same for any
/// number of threads.
Scorecard play_list(const words::WordList& list, const text::Alphabet& alphabet, int lives,
                    Breadth breadth, const ParallelOptions& parallel = {});

} // namespace hangman::solver
