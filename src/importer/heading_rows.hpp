#pragma once

#include "importer/table.hpp"

// Finds the headings that a format does not mark as such.
namespace hangman::importer {

/// Scores the rows of each style of heading together, and marks those of the styles that pass.
void mark_headings(Table& table);

} // namespace hangman::importer
