#pragma once

#include "importer/outline.hpp"

namespace hangman::importer {

/// Makes each block that has others below it a heading, or else a word with those as its clue.
void settle_nesting(std::vector<Block>& blocks);

} // namespace hangman::importer
