#include "importer/sheet.hpp"

namespace hangman::importer {

Sheet::Sheet(const Document& document, Tables& tables, const std::string& name)
    : document_(document), tables_(tables), is_hidden_(most_columns + 1) {
    tables.start(Shape::grid, {name});
}

void Sheet::hide_columns(std::size_t first, std::size_t last) {
    for (; first <= std::min(last, most_columns) && !is_hidden_[first]; ++first) {
        is_hidden_[first] = true;
    }
}

void Sheet::merge(std::size_t row, std::size_t column, std::size_t last_row) {
    merges_.insert({row, {column, last_row}});
}

void Sheet::set(std::size_t column, std::string text) {
    if (text.empty()) {
        return;
    }
    document_.require_at_most(most_columns, column, "columns");
    document_.require_at_most(longest_field, bytes_ += text.size(), "bytes in a row");
    if (!is_hidden_[column]) {
        cells_.resize(std::max(cells_.size(), column));
        cells_[column - 1] = std::move(text);
    } else if (named_as_hidden_.insert(column).second) {
        tables_.left_out.push_back("the hidden column " + std::to_string(column));
    }
}

void Sheet::end_row(std::size_t row, bool is_hidden) {
    if (!cells_.empty()) {
        std::erase_if(spreading_, [&](const auto& merged) { return merged.second.last_row < row; });
        std::ranges::for_each(spreading_,
                              [&](auto& merged) { set(merged.first, merged.second.text); });
        for (auto [merge, end] = merges_.equal_range(row); merge != end; ++merge) {
            const auto [column, last_row] = merge->second;
            spreading_[column] = {last_row, column - 1 < cells_.size() ? cells_[column - 1] : ""};
        }
        is_hidden ? void(++tables_.unread["hidden row(s)"]) : tables_.add(row, cells_);
    }
    cells_.clear();
    bytes_ = 0;
}

} // namespace hangman::importer
