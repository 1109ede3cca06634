#pragma once

#include "importer/trial.hpp"

namespace hangman::importer {

/// Takes the entries out of a trial's tables by their best layouts, and accounts for each other
/// row.
Reading read_entries(const Document& document, const Trial& trial);

} // namespace hangman::importer
