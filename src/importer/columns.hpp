#pragma once

#include "hangman/importer/rows.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

// Decides which columns hold the words, the clues and the sections.
namespace hangman::importer {

/// Columns count from 0.
struct Columns {
    std::vector<std::size_t> words; ///< In rising order.
    std::vector<std::size_t> clues; ///< A row's clue is the first of these that it has.
    std::optional<std::size_t> section;
    /// A clue in this column takes in the cells after it, as their separators are its own.
    std::optional<std::size_t> run_on_column;
    bool names_are_sections = false; ///< Each column of words is a section of its own.
    bool seem_swapped = false;       ///< Most words are longer than their clues.
};

/// An option names a column that the table lacks. Another table of the file may have it.
class NoSuchColumn : public Unreadable {
    using Unreadable::Unreadable;
};

/// Goes by the options, then by the names, then by what the cells are like. Throws Doubt.
Columns choose_columns(const Document& document, const Table& table, const ColumnNames& names);

/// Returns a phrase such as "column 3 (Term)".
std::string describe_column(std::size_t column, const ColumnNames& names);

} // namespace hangman::importer
