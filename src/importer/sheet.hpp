#pragma once

#include "hangman/importer/rows.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace hangman::importer {

/// Gathers one row of a spreadsheet, whose cells may be far apart.
class SheetRow {
public:
    explicit SheetRow(const Document& document) : document_(document) {}

    /// An empty cell costs nothing. Throws Unreadable for a column past the last.
    void set(std::size_t column, std::string_view text);
    [[nodiscard]] bool empty() const { return cells_.empty(); }
    /// `number` counts from 1.
    void add_to(Rows& rows, std::size_t number) const;

private:
    const Document& document_;
    std::vector<std::string> cells_;
    std::size_t bytes_ = 0;
};

} // namespace hangman::importer
