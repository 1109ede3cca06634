#pragma once

#include "importer/outline.hpp"

namespace hangman::importer {

/// Makes each line that has others below it a heading, or else a word with a tab and its clue. It
/// leaves no notes, and no line but a table is empty.
void settle_nesting(Outline& outline);

} // namespace hangman::importer
