#pragma once

#include "hangman/solver/parallel.hpp"
#include "hangman/solver/scorecard.hpp"
#include "hangman/words/word_list.hpp"

namespace hangman::solver {

/// Plays every entry of `answers` in a real round, by the spelling habits of `known` alone: it
/// doesn't expect an answer to be in `known`. The scorecard is of `answers`, and is the same for
/// any number of threads.
Scorecard play_against(const words::WordList& known, const words::WordList& answers,
                       const text::Alphabet& alphabet, int lives,
                       const ParallelOptions& parallel = {});

} // namespace hangman::solver
