#pragma once

#include "hangman/importer/rows.hpp"
#include "importer/columns.hpp"

#include <optional>
#include <string>
#include <vector>

// The one stage that finds the titles, header, words, clues and sections, in every format.
namespace hangman::importer {

/// Where the entries stand in one table.
struct Layout {
    Table table;
    std::optional<std::size_t> header;
    ColumnNames names;
    Columns columns;
    std::string section; ///< The one that its sheet or key makes, if any.
};

/// Returns a layout for each table that is to be read, and notes the others in `rows.left_out`.
/// Throws Doubt, NoSuchColumn or MisplacedOption.
std::vector<Layout> find_layouts(const Document& document, Rows& rows);

} // namespace hangman::importer
