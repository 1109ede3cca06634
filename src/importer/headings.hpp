#pragma once

#include "importer/table.hpp"

// Finds the headings that a format does not mark as such.
namespace hangman::importer {

/// Whether it is written as `Fruit:`, `[Fruit]`, `== Fruit ==` or `Week 3` is.
bool is_like_heading(std::string_view text);

/// Whether it is a line of dashes or the like.
bool is_rule(std::string_view text);

/// Returns the heading without its colon, brackets or decoration.
std::string_view heading_name(std::string_view text);

/// Scores the rows of each style of heading together, and marks those of the styles that pass.
void mark_headings(Table& table);

} // namespace hangman::importer
