#include "hangman/importer/table_layout.hpp"

#include "hangman/importer/sample.hpp"
#include "hangman/log/log.hpp"

#include <fmt/format.h>

#include <map>

namespace hangman::importer {
namespace {

/// Titles and headers are looked for in this many rows.
constexpr std::size_t top_rows = 30;

struct ColumnContent {
    std::size_t filled = 0;
    std::size_t numbers = 0; ///< Cells with no letter, so dates and prices too.

    [[nodiscard]] bool is_numbers() const { return is_nearly_all(numbers, filled); }
};

bool is_phrase(std::string_view cell) {
    return std::ranges::count(cell, ' ') >= 2;
}

class LayoutFinder {
public:
    LayoutFinder(const Document& document, const Table& table)
        : document_(document), options_(document.options), table_(table),
          top_(next_row(std::min(options_.skip.value_or(0), table.rows()))),
          top_end_(std::min(top_ + top_rows, table.rows())) {}

    TableLayout find() {
        layout_.first_data = top_;
        if (top_ == table_.rows()) {
            return layout_;
        }
        layout_.header = find_header();
        if (layout_.header) {
            layout_.names = cells_of(*layout_.header);
            layout_.first_data = *layout_.header + 1;
        } else if (!options_.skip) {
            check_for_lower_header();
            skip_titles();
            check_first_row();
        }
        choose_columns();
        return layout_;
    }

private:
    /// Returns the first row from `row` on that is not empty or a comment.
    [[nodiscard]] std::size_t next_row(std::size_t row) const {
        while (row < table_.rows() &&
               (table_.width(row) == 0 || table_.cell(row, 0).starts_with("# "))) {
            ++row;
        }
        return row;
    }

    [[nodiscard]] ColumnNames cells_of(std::size_t row) const {
        ColumnNames cells(table_.width(row));
        for (std::size_t column = 0; column < cells.size(); ++column) {
            cells[column] = table_.cell(row, column);
        }
        return cells;
    }

    /// Returns the first row with as many cells as most have, or with `least` if that is more.
    [[nodiscard]] std::size_t first_full_row(std::size_t least) const {
        std::map<std::size_t, std::size_t, std::greater<>> rows_with;
        for (std::size_t row = top_; row < top_end_; row = next_row(row + 1)) {
            ++rows_with[table_.filled(row)];
        }
        const std::size_t usual =
            std::ranges::max_element(rows_with, {}, [](auto pair) { return pair.second; })->first;
        const std::size_t full = std::max(usual, std::min(least, rows_with.begin()->first));
        std::size_t row = top_;
        while (table_.filled(row) < full) {
            row = next_row(row + 1);
        }
        return row;
    }

    [[nodiscard]] bool is_header(std::size_t row) const {
        const ColumnNames cells = cells_of(row);
        for (const auto& option : {options_.column, options_.clue_column}) {
            if (option && option != "all" && !whole_number(*option) &&
                std::ranges::any_of(cells,
                                    [&](auto cell) { return is_same_name(cell, *option); })) {
                return true;
            }
        }
        // `answer,a reply to a question` is more like an entry, and so is a lone `word` lower down.
        return std::ranges::any_of(cells, names_words) &&
               (find_clue_name(cells) || (std::ranges::none_of(cells, is_phrase) &&
                                          (row == top_ || table_.filled(row) > 1)));
    }

    [[nodiscard]] std::optional<std::size_t> find_header() const {
        const std::size_t last = first_full_row(2);
        for (std::size_t row = top_; row <= last; row = next_row(row + 1)) {
            if (is_header(row)) {
                return row;
            }
        }
        return std::nullopt;
    }

    [[noreturn]] void ask_of_row(std::size_t row, std::string_view kind, std::size_t skip) const {
        document_.ask(
            fmt::format("line {} may be {} or an entry", table_.line(row), kind),
            fmt::format(
                "Use --skip {} if it is {}, or --skip 0 if every row is an entry{}", skip, kind,
                table_.width(row) > 2 && !options_.column ? ". --column picks the words' column"
                                                          : ""));
    }

    /// Below a full row, `word,clue` is an entry; but a block of details may stand above a table.
    void check_for_lower_header() const {
        for (std::size_t row = top_ + 1; row < top_end_; ++row) {
            const ColumnNames cells = cells_of(row);
            if (std::ranges::none_of(cells, names_words)) {
                continue;
            }
            if (table_.width(row - 1) == 0) {
                ask_of_row(row, "the header", row);
            }
            if (row <= top_ + 3 && find_clue_name(cells)) {
                log::warn(fmt::format("{}:{}: read as an entry; if it is the header, import with "
                                      "--skip {}",
                                      shown_path(document_.path), table_.line(row), row));
            }
        }
    }

    /// Skips title rows. A short row at the top may also be a word that has no clue.
    void skip_titles() {
        const std::size_t full = first_full_row(1);
        const std::size_t second = next_row(top_ + 1);
        const std::string_view first = table_.rest_of_row(top_, 0);
        const bool is_like_title = first.find_first_of(" :") != std::string_view::npos ||
                                   (starts_with_capital(first) && second < table_.rows() &&
                                    !starts_with_capital(table_.cell(second, 0)));
        if (full == top_) {
            const bool is_set_apart =
                second > top_ + 1 && second + 1 < table_.rows() && table_.width(second + 1) > 0;
            if (table_.filled(top_) == 1 && is_set_apart && is_like_title) {
                ask_of_row(top_, "a title", second);
            }
        } else if (table_.width(full - 1) == 0 ||
                   (has_letter(table_.cell(top_, 0)) && !has_letter(table_.cell(full, 0)))) {
            layout_.first_data = full;
        } else if (is_like_title) {
            ask_of_row(top_, "a title", full);
        }
    }

    /// A header of unknown names stands out: as text over numbers, or by its capitals.
    void check_first_row() const {
        const std::size_t row = layout_.first_data;
        const ColumnNames cells = cells_of(row);
        const std::vector<ColumnContent> below = survey(row + 1);
        bool stands_out = std::ranges::any_of(cells, names_words) || find_clue_name(cells);
        for (std::size_t column = 0; column < std::min(cells.size(), below.size()); ++column) {
            stands_out = stands_out || (has_letter(cells[column]) && below[column].filled > 1 &&
                                        below[column].is_numbers());
        }
        bool alone_has_capitals = cells.size() > 1 && row + 2 < top_end_ &&
                                  std::ranges::all_of(cells, starts_with_capital);
        for (std::size_t other = row + 1; alone_has_capitals && other < top_end_; ++other) {
            alone_has_capitals = std::ranges::none_of(cells_of(other), starts_with_capital);
        }
        if (stands_out || alone_has_capitals) {
            ask_of_row(row, "a header", row + 1);
        }
    }

    [[nodiscard]] std::vector<ColumnContent> survey(std::size_t first_row) const {
        std::vector<ColumnContent> columns(layout_.names.size());
        for (std::size_t row = first_row; row < table_.rows(); ++row) {
            columns.resize(std::max(columns.size(), table_.width(row)));
            for (std::size_t column = 0; column < table_.width(row); ++column) {
                const std::string_view cell = table_.cell(row, column);
                columns[column].filled += cell.empty() ? 0U : 1U;
                columns[column].numbers += cell.empty() || has_letter(cell) ? 0U : 1U;
            }
        }
        return columns;
    }

    void choose_columns() {
        const std::vector<ColumnContent> content = survey(layout_.first_data);
        const ColumnNames& names = layout_.names;
        std::vector<std::size_t> text_columns;
        std::vector<std::size_t> candidates;
        for (std::size_t column = 0; column < content.size(); ++column) {
            if (content[column].filled > 0 &&
                (!content[column].is_numbers() || content.size() == 1)) {
                text_columns.push_back(column);
            }
            if (column < names.size() && names_words(names[column])) {
                candidates.push_back(column);
            }
        }
        Columns& columns = layout_.columns;
        columns = named_columns(document_, names, content.size(), text_columns);
        if (columns.words.empty()) {
            columns.words = candidates.empty() ? text_columns : candidates;
            std::erase(columns.words, columns.clue);
            if (!layout_.header && !columns.clue && columns.words.size() == 2) {
                columns = {{text_columns[0]}, text_columns[1]};
            }
            if (columns.words.size() != 1) {
                document_.ask("nothing says which column has the words",
                              "Pick it with --column N, or take them all with --column all. "
                              "--clue-column N adds clues, and --skip 1 leaves out a heading");
            }
        }
        const auto clue = find_clue_name(names);
        if (!columns.clue && !options_.takes_all_columns() && clue != columns.words.front()) {
            columns.clue = clue;
        }
        const auto section =
            static_cast<std::size_t>(std::ranges::find_if(names, names_sections) - names.begin());
        if (section < names.size() && section != columns.clue &&
            std::ranges::count(columns.words, section) == 0) {
            columns.section = section;
        }
    }

    const Document& document_;
    const ImportOptions& options_;
    const Table& table_;
    std::size_t top_; ///< The first row that holds anything, after `--skip`.
    std::size_t top_end_;
    TableLayout layout_;
};

} // namespace

TableLayout find_layout(const Document& document, const Table& table) {
    return LayoutFinder(document, table).find();
}

} // namespace hangman::importer
