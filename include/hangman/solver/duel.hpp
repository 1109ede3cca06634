#pragma once

#include "hangman/solver/scorecard.hpp"
#include "hangman/words/word_list.hpp"

namespace hangman::solver {

/// Counts the advisor's wins against the evil chooser, with one round from each entry. Entries
/// that start a round alike end it alike, so a length of plain words is all won or all lost.
Wins duel_with_evil(const words::WordList& list, const text::Alphabet& alphabet, int lives);

} // namespace hangman::solver
