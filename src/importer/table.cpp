#include "importer/table.hpp"

#include "hangman/words/grammar.hpp"
#include "importer/cell_text.hpp"

namespace hangman::importer {

std::string_view Table::text(std::size_t row, std::size_t column) const {
    while (column + 1 < width(row) && cell(row, column).empty()) {
        ++column;
    }
    return text::trim(written(row, column, most_columns));
}

bool Table::has_only_values(std::size_t row) const {
    bool has_only = shape == Shape::grid || shape == Shape::records;
    for (std::size_t column = 0; has_only && column < width(row); ++column) {
        has_only = is_value(cell(row, column));
    }
    return has_only;
}

Names Table::cells(std::size_t row) const {
    Names all;
    while (all.size() < width(row)) {
        all.emplace_back(cell(row, all.size()));
    }
    return all;
}

Table& Tables::start(Shape shape, Names keys) {
    constexpr std::size_t most_tables = 20'000;
    if (all.size() == most_tables) {
        throw TooManyTables(document_->too_many(most_tables, "lists or sheets"));
    }
    all.emplace_back().shape = shape;
    all.back().keys = std::move(keys);
    return all.back();
}

Table& Tables::start_for_lines(Shape shape) {
    // A buffer that doubled as it grew would take twice the memory for a dictionary.
    const std::size_t lines = text::count_byte(document_->text, '\n');
    document_->require_at_most(most_rows, lines, "rows");
    Table& table = start(shape);
    table.text_.reserve(document_->text.size() + 1);
    table.rows_.reserve(lines + 1);
    table.starts_.reserve(lines + 2);
    return table;
}

void Tables::add(std::size_t line, std::size_t place, std::span<const std::string_view> cells,
                 RowKind kind) {
    while (!cells.empty() && text::trim(cells.back()).empty()) {
        cells = cells.first(cells.size() - 1);
    }
    const bool is_added =
        cells.size() == 1 && kind == RowKind::cells && add_if_plain(line, place, cells[0]);
    if (!is_added && !cells.empty()) {
        append(line, place, cells, kind);
    }
}

bool Tables::add_if_plain(std::size_t line, std::size_t place, std::string_view cell) {
    const bool is_plain = words::is_plain_word(cell);
    if (is_plain) {
        append(line, place, {&cell, 1}, RowKind::cells);
        all.back().rows_.back().is_plain = true;
    }
    return is_plain;
}

void Tables::append(std::size_t line, std::size_t place, std::span<const std::string_view> cells,
                    RowKind kind) {
    document_->require_at_most(most_rows, ++rows_, "rows");
    document_->require_at_most(most_columns, cells.size(), "cells in a row");
    document_->require_at_most(most_cells, cells_ += cells.size(), "cells");
    constexpr std::uint32_t last_place = (1U << 28) - 1;
    Table& table = all.back();
    table.rows_.push_back(Table::RowStart{
        static_cast<std::uint32_t>(table.starts_.size() - 1), static_cast<std::uint32_t>(line),
        static_cast<std::uint32_t>(place) & last_place, kind, false});
    table.columns_ = std::max(table.columns_, kind == RowKind::cells ? cells.size() : 1);
    for (const std::string_view cell : cells) {
        append_cell(cell);
    }
}

void Tables::append_cell(std::string_view cell) {
    // A small workbook can use one long string in every cell.
    document_->require_at_most(largest_content, bytes_ += cell.size(), "bytes in its cells");
    Table& table = all.back();
    table.text_.append(cell) += table.separator;
    table.starts_.push_back(static_cast<std::uint32_t>(table.text_.size()));
}

void Tables::mark_row(std::size_t line) {
    if (Table& table = all.back(); table.rows() > 0 && table.line(table.rows() - 1) == line) {
        table.marked_rows.push_back(table.rows() - 1);
    }
}

void Tables::extend(std::string_view line) {
    Table& table = all.back();
    if (table.width(table.rows() - 1) > 1) {
        table.text_.back() = ' ';
        table.starts_.pop_back();
    }
    table.rows_.back().is_plain = false;
    table.columns_ = std::max<std::size_t>(table.columns_, 2);
    append_cell(line);
}

void Tables::add(std::size_t line, const Names& cells, RowKind kind) {
    add(line, line - 1, std::vector<std::string_view>(cells.begin(), cells.end()), kind);
}

} // namespace hangman::importer
