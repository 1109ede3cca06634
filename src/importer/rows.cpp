#include "hangman/importer/rows.hpp"

#include "hangman/text/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::importer {

Rows::Rows(const Document& document) : document_(document) {
    text_.reserve(document.text.size() + 1);
    const auto lines =
        std::min(static_cast<std::size_t>(std::ranges::count(document.text, '\n')), most_rows);
    rows_.reserve(lines + 1);
    cells_.reserve(lines + 1);
}

TableInfo& Rows::start_table(TableInfo info) {
    constexpr std::size_t most_tables = 100'000;
    document_.require_at_most(most_tables, infos_.size() + 1, "lists or sheets");
    first_rows_.push_back(rows_.size());
    return infos_.emplace_back(std::move(info));
}

void Rows::start_row(std::size_t line, std::size_t place, RowKind kind) {
    constexpr std::size_t last_place = (1U << 29) - 1;
    document_.require_at_most(most_rows, rows_.size() + 1, "rows");
    rows_.push_back({static_cast<std::uint32_t>(cells_.size()), static_cast<std::uint32_t>(line),
                     static_cast<std::uint32_t>(std::min(place, last_place) & last_place),
                     static_cast<std::uint32_t>(kind) & 7U});
}

void Rows::add_cell(std::string_view text, bool is_quoted) {
    // A small workbook can use one long string in every cell.
    if (text_.size() + text.size() > document_.text.size() + largest_file) {
        document_.reject(
            fmt::format("has more than {} MiB in its cells. Split it up", largest_file >> 20));
    }
    document_.require_at_most(std::max(2 * most_rows, document_.text.size() + 1), cells_.size() + 1,
                              "cells");
    cells_.push_back({static_cast<std::uint32_t>(text_.size()) & 0x7FFFFFFFU, is_quoted});
    const char separator = infos_.back().separator;
    text_.append(text) += separator != 0 ? separator : '\t';
}

void Rows::end_row() {
    const std::size_t first = rows_.back().first_cell;
    while (cells_.size() > first && span(cells_.size() - 1, cells_.size() - 1).empty()) {
        text_.resize(cells_.back().start);
        cells_.pop_back();
    }
    if (cells_.size() == first) {
        rows_.pop_back();
    }
}

void Rows::add(std::size_t line, std::initializer_list<std::string_view> cells, RowKind kind) {
    start_row(line, line == no_line ? rows_.size() : line - 1, kind);
    const auto* end = cells.end();
    while (end != cells.begin() && (end - 1)->empty()) {
        --end;
    }
    for (const auto* cell = cells.begin(); cell != end; ++cell) {
        add_cell(*cell);
    }
    end_row();
}

std::vector<Table> Rows::tables() {
    std::vector<Table> all;
    all.reserve(infos_.size());
    for (std::size_t i = 0; i < infos_.size(); ++i) {
        all.emplace_back(*this, infos_[i], first_rows_[i],
                         i + 1 < infos_.size() ? first_rows_[i + 1] : rows_.size());
    }
    return all;
}

std::string_view Rows::span(std::size_t first, std::size_t last) const {
    const std::size_t end = last + 1 < cells_.size() ? cells_[last + 1].start : text_.size();
    return text::trim({text_.data() + cells_[first].start, end - 1 - cells_[first].start});
}

void Table::set_kind(std::size_t row, RowKind kind) {
    all_->rows_[first_ + row].kind = static_cast<std::uint32_t>(kind) & 7U;
}

std::size_t Table::next_data(std::size_t row) const {
    while (row < rows() && kind(row) != RowKind::cells) {
        ++row;
    }
    return std::min(row, rows());
}

std::size_t Table::filled(std::size_t row) const {
    std::size_t count = 1;
    for (std::size_t column = 0; column + 1 < width(row); ++column) {
        count += cell(row, column).empty() ? 0U : 1U;
    }
    return count;
}

std::string_view Table::cell(std::size_t row, std::size_t column) const {
    const std::size_t index = at(row).first_cell + column;
    return column < width(row) ? all_->span(index, index) : "";
}

ColumnNames Table::cells(std::size_t row) const {
    ColumnNames all(width(row));
    for (std::size_t column = 0; column < all.size(); ++column) {
        all[column] = cell(row, column);
    }
    return all;
}

bool Table::is_quoted(std::size_t row, std::size_t column) const {
    return column < width(row) && all_->cells_[at(row).first_cell + column].is_quoted != 0;
}

std::string_view Table::rest_of_row(std::size_t row, std::size_t column) const {
    const std::size_t first = at(row).first_cell;
    return column < width(row) ? all_->span(first + column, first + width(row) - 1) : "";
}

} // namespace hangman::importer
