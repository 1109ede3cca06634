#include "importer/outline_table.hpp"

#include "hangman/text/join.hpp"
#include "importer/cell_text.hpp"

namespace hangman::importer {
namespace {

std::optional<std::string_view> item_in(const Passage& line) {
    return after_marker(text::trim(line.text));
}

bool is_list(const Outline& lines) {
    return lines.size() > 1 &&
           (lines.size() > 3 || std::ranges::all_of(lines, [](const Passage& line) {
                return line.kind == Passage::Kind::item || item_in(line);
            }));
}

bool has_table(const Outline& lines) {
    return std::ranges::count(lines, Passage::Kind::table, &Passage::kind) > 0;
}

} // namespace

std::vector<Outline> RowAdder::in_columns(std::vector<TableCell>& row, const Passage& table) {
    std::vector<Outline> cells;
    for (auto& [lines, columns, is_merged_up] : row) {
        std::erase_if(lines, std::mem_fn(&Passage::is_blank));
        if (is_merged_up && !table.rows.empty() && cells.size() < table.rows.back().cells.size()) {
            lines = {{.text = table.rows.back().cells[cells.size()]}};
            document_.require_at_most(largest_content, merged_bytes_ += lines[0].text.size(),
                                      "bytes in its cells");
        }
        cells.push_back(std::move(lines));
        cells.resize(cells.size() + columns - 1);
        document_.require_at_most(most_columns, cells.size(), "cells in a row");
    }
    return cells;
}

std::size_t RowAdder::add(std::vector<TableCell> row, bool is_header, std::size_t line,
                          Outline& outline) {
    if (outline.empty() || outline.back().kind != Passage::Kind::table) {
        outline.push_back({Passage::Kind::table});
    }
    const bool is_one_cell = row.size() == 1;
    std::vector<Outline> cells = in_columns(row, outline.back());
    // A table may only lay out a page. A table in a cell is then a table of its own.
    if (std::ranges::any_of(cells, has_table)) {
        std::ranges::for_each(
            cells, [&](Outline& lines) { std::ranges::move(lines, std::back_inserter(outline)); });
        outline.push_back({Passage::Kind::table});
        return line - 1;
    }
    // Lists in the cells of a row are rows of their own. A row that is merged across the table is a
    // title, a heading or a remark.
    const auto first = std::ranges::find_if_not(cells, &Outline::empty);
    const bool has_lists = first != cells.end() && is_list(*first);
    const std::size_t height =
        has_lists ? std::ranges::max_element(cells, {}, &Outline::size)->size() : 1;
    const RowKind kind =
        is_one_cell && cells.size() > 2 && cells[0].size() == 1 ? RowKind::outside : RowKind::cells;
    const bool is_marked = kind == RowKind::cells &&
                           (is_header || std::ranges::all_of(cells, [](const Outline& lines) {
                                return lines.empty() || lines[0].bold_size > 0;
                            }));
    for (std::size_t i = 0; i < height; ++i) {
        Names& texts = outline.back()
                           .rows.emplace_back(Passage::TableRow{line + i, {}, kind, is_marked})
                           .cells;
        document_.require_at_most(most_cells, cells_ += cells.size(), "cells");
        for (const Outline& lines : cells) {
            texts.emplace_back(!has_lists ? text::join(lines, "\n", &Passage::text)
                               : i < lines.size()
                                   ? std::string(item_in(lines[i]).value_or(lines[i].text))
                                   : "");
        }
    }
    return line + height - 1;
}

} // namespace hangman::importer
