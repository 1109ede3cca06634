#pragma once

#include "importer/score.hpp"

// Proposes the layouts that a table may have.
namespace hangman::importer {

/// Returns the best few layouts that the options allow, the best first. It is empty if the options
/// name a column that the table lacks. It marks the table's headings, and the rows to be skipped.
std::vector<Layout> rank_layouts(Table& table, const ImportOptions& options);

/// Returns the options that name the layout's columns.
ImportOptions options_of(const Table& table, const Layout& layout);

} // namespace hangman::importer
