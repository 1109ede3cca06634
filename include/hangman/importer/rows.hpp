#pragma once

#include "hangman/importer/document.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

// What a reader makes of a source: tables of rows of cells, with headings between the rows.
namespace hangman::importer {

/// The line number of a row in a format that has no lines.
constexpr std::size_t no_line = 0;

enum class RowKind : std::uint8_t {
    cells,
    heading,       ///< Its one cell names a section.
    typed_heading, ///< The same, but perhaps with a colon or brackets.
    outside,       ///< Text that stands outside the list: a title, a heading or a remark.
    title,         ///< It is counted, and not read.
    refused,       ///< Its cells are its text and the reason.
    left_out,
};

/// What the format itself says about a table. The rest is found from the cells.
enum class Shape : std::uint8_t {
    grid,    ///< Any column may have the words, under titles, headings and a header.
    records, ///< Any column may have the words, and every row is data.
    list,    ///< The words come first, under titles, headings and a header.
    cards,   ///< The words come first unless the names say otherwise, and every row is data.
    entries, ///< Each row is a word and its clue, and nothing else.
};

/// Empty if a table has no header.
using ColumnNames = std::vector<std::string>;

struct TableInfo {
    Shape shape = Shape::entries;
    ColumnNames names;
    std::vector<std::string> keys; ///< Its sheet's name, or the keys that lead to it.
    char separator = 0; ///< Is set for delimited text, where a cell may hold a stray one.
};

class Table;

/// All cells share one buffer. Adding past a limit throws Unreadable.
class Rows {
public:
    explicit Rows(const Document& document);

    /// The rows that follow belong to this table. The result lasts as long as the rows do.
    TableInfo& start_table(TableInfo info);

    /// `place` counts the rows above it, empty ones included, as `--skip` does.
    void start_row(std::size_t line, std::size_t place, RowKind kind = RowKind::cells);
    void add_cell(std::string_view text, bool is_quoted = false);
    /// Drops the empty cells at the row's end, and the row if it has no others.
    void end_row();

    /// Adds a whole row, whose place follows from its line.
    void add(std::size_t line, std::initializer_list<std::string_view> cells,
             RowKind kind = RowKind::cells);
    /// `reason` is a clause: "it is a cloze note".
    void refuse(std::size_t line, std::string_view text, std::string_view reason) {
        add(line, {text, reason}, RowKind::refused);
    }

    [[nodiscard]] std::vector<Table> tables();
    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    [[nodiscard]] std::size_t bytes() const { return text_.size(); }

    std::string how;                   ///< Follows "read as": "a numbered list".
    std::size_t skipped = 0;           ///< Titles and the like that were given no row.
    std::vector<std::string> left_out; ///< Each follows "Left out".

private:
    friend class Table;

    struct Cell {
        std::uint32_t start : 31;
        std::uint32_t is_quoted : 1;
    };
    struct Row {
        std::uint32_t first_cell;
        std::uint32_t line;
        std::uint32_t place : 29;
        std::uint32_t kind : 3;
    };

    [[nodiscard]] std::size_t end_of(std::size_t row) const {
        return row + 1 < rows_.size() ? rows_[row + 1].first_cell : cells_.size();
    }
    /// Returns the cells from `first` to `last`, with the separators between them, trimmed.
    [[nodiscard]] std::string_view span(std::size_t first, std::size_t last) const;

    const Document& document_;
    std::string text_; ///< Each cell, with one byte after it.
    std::vector<Cell> cells_;
    std::vector<Row> rows_;
    std::deque<TableInfo> infos_;
    std::vector<std::size_t> first_rows_; ///< One for each table.
};

/// A view of one table's rows, none of which is empty. Rows and columns count from 0.
class Table {
public:
    Table(Rows& all, const TableInfo& info, std::size_t first, std::size_t end)
        : all_(&all), info_(&info), first_(first), size_(end - first) {}

    [[nodiscard]] const TableInfo& info() const { return *info_; }
    [[nodiscard]] std::size_t rows() const { return size_; }

    [[nodiscard]] RowKind kind(std::size_t row) const { return static_cast<RowKind>(at(row).kind); }
    void set_kind(std::size_t row, RowKind kind);
    [[nodiscard]] std::size_t line(std::size_t row) const { return at(row).line; }
    [[nodiscard]] std::size_t place(std::size_t row) const { return at(row).place; }
    [[nodiscard]] bool follows_gap(std::size_t row) const {
        return row > 0 && place(row) > place(row - 1) + 1;
    }
    /// Returns the first row of cells from `row` on, or `rows()`.
    [[nodiscard]] std::size_t next_data(std::size_t row) const;

    /// Counts cells up to the last non-empty one.
    [[nodiscard]] std::size_t width(std::size_t row) const {
        return all_->end_of(first_ + row) - at(row).first_cell;
    }
    /// Counts the non-empty cells.
    [[nodiscard]] std::size_t filled(std::size_t row) const;
    /// Returns the trimmed cell, which is empty beyond the row's width.
    [[nodiscard]] std::string_view cell(std::size_t row, std::size_t column) const;
    [[nodiscard]] ColumnNames cells(std::size_t row) const;
    [[nodiscard]] bool is_quoted(std::size_t row, std::size_t column) const;
    /// Returns the cells from `column` on, with the separators and spaces between them.
    [[nodiscard]] std::string_view rest_of_row(std::size_t row, std::size_t column) const;

private:
    [[nodiscard]] const Rows::Row& at(std::size_t row) const { return all_->rows_[first_ + row]; }

    Rows* all_;
    const TableInfo* info_;
    std::size_t first_;
    std::size_t size_;
};

} // namespace hangman::importer
