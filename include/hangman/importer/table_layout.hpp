#pragma once

#include "hangman/importer/columns.hpp"
#include "hangman/importer/table.hpp"

#include <cstddef>
#include <optional>

namespace hangman::importer {

/// Where the entries stand in a spreadsheet's table.
struct TableLayout {
    std::optional<std::size_t> header;
    ColumnNames names;          ///< They point into the table.
    std::size_t first_data = 0; ///< The rows above it are titles and the header.
    Columns columns;
};

/// Goes by the options, then by a header, then by what the columns hold. Throws Ambiguous in doubt.
TableLayout find_layout(const Document& document, const Table& table);

} // namespace hangman::importer
