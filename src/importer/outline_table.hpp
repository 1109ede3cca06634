#pragma once

#include "importer/outline.hpp"

namespace hangman::importer {

constexpr std::size_t widest_cell = 63; // A table in Word has no more columns.

/// A cell of a table in Word or HTML, which may hold all that a document can.
struct TableCell {
    Outline lines;
    std::size_t columns = 1;   ///< It is from 1 to `widest_cell`.
    bool is_merged_up = false; ///< It has the text of the cell above it.
};

/// Adds the rows of one document's tables to its outline. Throws Unreadable past a limit.
class RowAdder {
public:
    explicit RowAdder(const Document& document) : document_(document) {}

    /// The row goes on from the table that ends the outline, or else starts one. It may become
    /// several rows, which count on from `line`. Returns the last line that it used.
    std::size_t add(std::vector<TableCell> row, bool is_header, std::size_t line, Outline& outline);

private:
    /// Moves the lines of `row` into columns. A cell that fills several has them in its first.
    std::vector<Outline> in_columns(std::vector<TableCell>& row, const Passage& table);

    const Document& document_;
    std::size_t cells_ = 0;
    std::size_t merged_bytes_ = 0;
};

} // namespace hangman::importer
