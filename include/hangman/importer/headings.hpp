#pragma once

#include "hangman/importer/rows.hpp"

#include <string_view>

// Finds the titles and headings that a format does not mark as such.
namespace hangman::importer {

/// Whether it is written as `Fruit:`, `[Fruit]`, `== Fruit ==` or `Week 3` is.
bool is_like_heading(std::string_view text);

/// Returns the heading without its colon, brackets or decoration.
std::string_view heading_name(std::string_view text);

/// Turns the rows that stand as titles and headings into those kinds, and leaves no row `outside`
/// above the data. Throws Doubt if the first line of a list may be a title or an entry.
void find_headings(const Document& document, Table& table);

} // namespace hangman::importer
