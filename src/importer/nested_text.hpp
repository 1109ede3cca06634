#pragma once

// Plain text that shows by its indents or markers which lines belong to the one above them.

#include "importer/lines.hpp"

namespace hangman::importer {

/// Whether its lines are on two levels, and most of the outer ones have inner ones below them.
bool is_nested(const Document& document);

/// Reads each outer line as a heading or as a word with its clue, as in a Markdown list.
void read_nested(const Document& document, Tables& tables);

} // namespace hangman::importer
