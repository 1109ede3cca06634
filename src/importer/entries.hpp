#pragma once

#include "hangman/importer/reading.hpp"
#include "hangman/importer/rows.hpp"

namespace hangman::importer {

/// Finds each table's layout, and takes the entries out of it. Throws as `find_layouts` does.
Reading read_entries(const Document& document, Rows& rows);

} // namespace hangman::importer
