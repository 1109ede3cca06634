#pragma once

#include "importer/format.hpp"

#include <set>

namespace hangman::importer {

/// Gathers a spreadsheet's cells, which may be far apart, into the rows that it shows. Rows and
/// columns count from 1. Anything past the last column throws Unreadable.
class Sheet {
public:
    Sheet(const Document& document, Tables& tables, const std::string& name);

    void hide_columns(std::size_t first, std::size_t last);
    /// The cell at this row and column also fills those below it, down to `last_row`. It is not
    /// spread sideways, as it is then a title or a heading.
    void merge(std::size_t row, std::size_t column, std::size_t last_row);
    /// Sets a cell of the row that is being gathered.
    void set(std::size_t column, std::string text, bool is_bold = false);
    void end_row(std::size_t row, bool is_hidden);

private:
    struct Merged {
        std::size_t last_row;
        std::string text;
    };

    const Document& document_;
    Tables& tables_;
    std::vector<bool> is_hidden_;
    std::set<std::size_t> named_as_hidden_;
    std::multimap<std::size_t, std::pair<std::size_t, std::size_t>> merges_; ///< By first row.
    std::map<std::size_t, Merged> spreading_;                                ///< By column.
    Names cells_;
    std::size_t bytes_ = 0;
    bool is_all_bold_ = true;
};

/// Returns the ways to take a workbook that `read` reads. A list that was pasted into one column
/// may have a word and its clue in each cell, so there each sign that most cells have is a way too.
Ways workbook_ways(const Document& document, void (*read)(const Document&, Tables&));

constexpr std::string_view formula_errors = "formulas with an error or no saved value";

} // namespace hangman::importer
