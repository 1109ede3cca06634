#pragma once

#include "hangman/solver/scorecard.hpp"
#include "hangman/words/word_list.hpp"

namespace hangman::solver {

/// How often the advisor beats the evil chooser, over a round that starts from each entry. Entries
/// that start a round alike end it alike, so a length of plain words is all won or all lost.
WinsByLength duel_with_evil(const words::WordList& list, const text::Alphabet& alphabet, int lives);

} // namespace hangman::solver
