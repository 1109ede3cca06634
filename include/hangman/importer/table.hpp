#pragma once

#include "hangman/importer/document.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::importer {

/// The cells of delimited text, in one buffer. Rows and columns count from 0.
class Table {
public:
    /// Parses the document's text from `start`, the start of a line, on. A quote that is left
    /// open throws Unreadable, as it would swallow the rows below it.
    Table(const Document& document, std::size_t start, char separator);

    /// Includes empty rows.
    [[nodiscard]] std::size_t rows() const { return rows_.size() - 1; }
    /// Returns the file's line on which the row starts.
    [[nodiscard]] std::size_t line(std::size_t row) const { return rows_[row].line; }
    /// Counts cells up to the last non-empty one.
    [[nodiscard]] std::size_t width(std::size_t row) const {
        return rows_[row + 1].first_cell - rows_[row].first_cell;
    }
    /// Counts the non-empty cells.
    [[nodiscard]] std::size_t filled(std::size_t row) const;

    /// Returns the trimmed cell, which is empty beyond the row's width.
    [[nodiscard]] std::string_view cell(std::size_t row, std::size_t column) const;
    [[nodiscard]] bool is_quoted(std::size_t row, std::size_t column) const;
    /// Returns the cells from `column` on, with the separators and spaces between them.
    [[nodiscard]] std::string_view rest_of_row(std::size_t row, std::size_t column) const;

private:
    struct Cell {
        std::uint32_t start : 31;
        std::uint32_t is_quoted : 1;
    };
    struct Row {
        std::uint32_t first_cell;
        std::uint32_t line;
    };
    class Parser;

    /// `last` is included.
    [[nodiscard]] std::string_view span(std::size_t first, std::size_t last) const;

    std::string text_; ///< Each cell, with a separator after it.
    std::vector<Cell> cells_;
    std::vector<Row> rows_; ///< An extra one marks where the last row ends.
};

/// Names a separator for a message, as "commas".
std::string describe_separator(char separator);

} // namespace hangman::importer
