#include "importer/sheet.hpp"

#include "hangman/words/word_list.hpp"
#include "importer/pair_splitter.hpp"

#include <algorithm>
#include <memory>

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

void Sheet::set(std::size_t column, std::string text, bool is_bold) {
    if (text.empty()) {
        return;
    }
    document_.require_at_most(most_columns, column, "columns");
    document_.require_at_most(longest_field, bytes_ += text.size(), "bytes in a row");
    if (!is_hidden_[column]) {
        cells_.resize(std::max(cells_.size(), column));
        cells_[column - 1] = std::move(text);
        is_all_bold_ = is_all_bold_ && is_bold;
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
    if (std::exchange(is_all_bold_, true)) {
        tables_.mark_row(row);
    }
    cells_.clear();
    bytes_ = 0;
}

Ways workbook_ways(const Document& document, void (*read)(const Document&, Tables&)) {
    const auto book = std::make_shared<Tables>(document);
    read(document, *book);
    LineViews lines;
    for (const Table& sheet : book->all) {
        for (const std::size_t row : words::even_sample(sheet.rows(), 200 / book->all.size() + 1)) {
            lines.push_back(sheet.has_one_cell(row) ? sheet.text(row) : "");
        }
    }
    const auto& named = document.options.separator;
    Ways ways(named ? 0 : 1, {[book](const Document&, Tables& tables) { tables = *book; }});
    for (const PairSplitter& splitter : named
                                            ? std::vector{PairSplitter(lines, document.separator())}
                                            : PairSplitter::all_for(lines, "")) {
        const auto split = [book, splitter](const Document&, Tables& tables) {
            tables.left_out = book->left_out;
            tables.unread = book->unread;
            for (const Table& sheet : book->all) {
                tables.start(Shape::lines, sheet.keys);
                for (std::size_t row = 0; row < sheet.rows(); ++row) {
                    splitter.add(tables, sheet.line(row), sheet.text(row));
                }
            }
        };
        ways.push_back(
            {split, Custom::less_common, "", {.separator = separator_option(splitter.sign())}});
    }
    return ways;
}

} // namespace hangman::importer
