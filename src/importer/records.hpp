#pragma once

// Cards whose lines have labels, as `word: cat` and `hint: a pet`. The word may also stand with no
// label, above the others.

#include "importer/pair_splitter.hpp"

namespace hangman::importer {

/// Cuts the lines before each label that is a column's name, as in `Word: cat, Hint: a pet` or
/// `it purrs (Answer: cat)`.
LineViews fields_in(const LineViews& lines);

/// Whether most of the sample `lines` start with a label, and one of those names words or clues.
bool are_records(const LineViews& lines, const PairSplitter& splitter);

/// Makes a row of each card, and a column of each label. A label that comes again starts a card.
void read_records(const PairSplitter& splitter, const Document& document, Tables& tables);

} // namespace hangman::importer
