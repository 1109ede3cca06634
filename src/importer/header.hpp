#pragma once

#include "hangman/importer/rows.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <string>

namespace hangman::importer {

/// Whether the cells name two things that a list's columns hold, such as a word and a clue, or two
/// languages.
bool names_columns(std::span<const std::string> cells);

/// Whether each cell names a section, as `Week 1` and `Week 2` do.
bool names_sections(std::span<const std::string> cells);

/// Returns the table's header row, if it has one, and turns that and the rows above it into
/// titles. Throws Doubt if a row may be a title, a header or an entry.
std::optional<std::size_t> find_header(const Document& document, Table& table);

} // namespace hangman::importer
