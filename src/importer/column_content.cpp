#include "importer/column_content.hpp"

#include <algorithm>

namespace hangman::importer {

bool is_phrase(std::string_view cell) {
    return std::ranges::count(cell, ' ') >= (cell.ends_with('?') ? 1 : 2);
}

std::vector<ColumnContent> survey_columns(const Table& table, std::size_t first_row) {
    constexpr std::size_t sample_size = 1000;
    // An odd step does not fall in with rows that take turns.
    const std::size_t step = (table.rows() / sample_size) | 1;
    std::vector<ColumnContent> columns;
    std::vector<std::vector<std::string_view>> samples;
    std::size_t count = 0;
    for (std::size_t row = table.next_data(first_row); row < table.rows();
         row = table.next_data(row + 1)) {
        const bool is_sampled = count++ % step == 0;
        columns.resize(std::max(columns.size(), table.width(row)));
        samples.resize(columns.size());
        for (std::size_t column = 0; column < table.width(row); ++column) {
            if ((is_sampled || !columns[column].is_used) && !table.cell(row, column).empty()) {
                columns[column].is_used = true;
                samples[column].push_back(table.cell(row, column));
            }
        }
    }
    for (std::size_t column = 0; column < columns.size(); ++column) {
        std::vector<std::string_view>& cells = samples[column];
        const auto count_of = [&](auto test) {
            return static_cast<std::size_t>(std::ranges::count_if(cells, test));
        };
        ColumnContent& content = columns[column];
        content.filled = cells.size();
        content.numbers = cells.size() - count_of(has_letter);
        content.codes = count_of([](std::string_view cell) {
            return cell.starts_with('/') || cell.starts_with("http") ||
                   (cell.find(' ') == std::string_view::npos &&
                    std::ranges::any_of(cell, is_ascii_digit));
        });
        std::ranges::for_each(cells, [&](std::string_view cell) { content.bytes += cell.size(); });
        content.phrases = count_of(is_phrase);
        content.sentences = count_of([](std::string_view cell) {
            return std::ranges::count(cell, ' ') >= (cell.ends_with('?') ? 2 : 5);
        });
        content.capitalised = count_of(starts_with_capital);
        content.in_latin = count_of(has_latin_letter);
        std::ranges::sort(cells);
        content.distinct = cells.size() - std::ranges::unique(cells).size();
    }
    return columns;
}

} // namespace hangman::importer
