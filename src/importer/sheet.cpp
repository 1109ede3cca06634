#include "importer/sheet.hpp"

namespace hangman::importer {

void SheetRow::set(std::size_t column, std::string_view text) {
    if (text.empty()) {
        return;
    }
    document_.require_at_most(most_columns, std::min(column, most_columns) + 1, "columns");
    document_.require_at_most(longest_field, bytes_ += text.size(), "bytes in a row");
    cells_.resize(std::max(cells_.size(), column + 1));
    cells_[column] = text;
}

void SheetRow::add_to(Rows& rows, std::size_t number) const {
    rows.start_row(number, number - 1);
    for (const std::string& cell : cells_) {
        rows.add_cell(cell);
    }
    rows.end_row();
}

} // namespace hangman::importer
