#pragma once

#include "importer/outline.hpp"

namespace hangman::importer {

/// A glossary may give each term a line for its pronunciation or part of speech, and one for an
/// example. Those would pass for its clue or for entries, so this makes them remarks. It then moves
/// all remarks to the end, so that none stands between a term and its clue.
void set_aside_side_lines(Outline& outline);

} // namespace hangman::importer
