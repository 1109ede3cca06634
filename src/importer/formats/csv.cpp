// Spreadsheets saved as CSV or TSV.
#include "hangman/importer/format.hpp"
#include "hangman/importer/formula_guard.hpp"
#include "hangman/importer/separator.hpp"
#include "hangman/importer/table_layout.hpp"
#include "hangman/log/log.hpp"
#include "hangman/text/unicode.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

Fit fit_separated(Sample sample, char separator) {
    const std::size_t lines = sample.lines.size();
    const auto has_separator = [&](auto line) { return line.find(separator) != line.npos; };
    if (!is_most(sample.count(has_separator), lines)) { // Spares a word file the work below.
        return Fit::no;
    }
    // The commas in a word file's clues say nothing.
    std::erase_if(sample.lines, [&](std::string_view line) {
        const std::string_view word = word_part(line);
        return word.size() < line.size() && separator_use(Sample(word), separator).tight_lines == 0;
    });
    const SeparatorUse use = separator_use(sample, separator);
    if (lines == 1) { // More than two cells are a line of words.
        return use.tight_lines == 1 && std::ranges::count(sample.lines.front(), separator) == 1
                   ? Fit::possible
                   : Fit::no;
    }
    if (is_most(use.tight_lines, lines)) {
        return is_nearly_all(use.lines, lines) ? Fit::sure : Fit::likely;
    }
    if (!is_nearly_all(use.lines, lines)) {
        return Fit::no;
    }
    // `cat, a pet` has the shape of `I, Robot` and of `Paris, France`, but not their capitals.
    const std::size_t terms = sample.count([&](std::string_view line) {
        return !starts_with_capital(line) && line.find(separator) < line.find(' ') &&
               has_letter(line.substr(0, 1));
    });
    return lines > 2 && is_nearly_all(terms, lines) ? Fit::likely : Fit::possible;
}

/// Two tab-separated columns are a word file already, unless a spreadsheet has quoted them.
Fit fit_tabbed(const Sample& sample) {
    const std::size_t wide = sample.count([](std::string_view line) {
        const std::size_t tab = line.find('\t');
        return tab != std::string_view::npos &&
               text::trim(line.substr(tab)).find('\t') != std::string_view::npos;
    });
    const std::size_t quoted = sample.count([](std::string_view line) {
        return (line.starts_with('"') && line.find("\"\t") != std::string_view::npos) ||
               line.find("\"\"", line.find("\t\"")) != std::string_view::npos;
    });
    return quoted > 0 || (wide > 1 && is_most(wide, sample.lines.size())) ? Fit::possible : Fit::no;
}

Fit fit_csv(const Sample& sample) {
    if (declared_separator(sample.head) || has_table_header(sample)) {
        return Fit::sure;
    }
    const std::size_t quoted = sample.count([](std::string_view line) {
        return line.size() > 2 && line.starts_with('"') && line.find('"', 1) == line.size() - 1;
    });
    return std::max({fit_separated(sample, ','), fit_separated(sample, ';'), fit_tabbed(sample),
                     quoted > 1 && quoted == sample.lines.size() ? Fit::possible : Fit::no});
}

/// Joined files repeat their header. An export quotes only the second cell of a look-alike entry.
bool repeats_header(const Table& table, std::size_t row, const TableLayout& layout) {
    if (!layout.header || table.width(row) != layout.names.size()) {
        return false;
    }
    for (std::size_t column = 0; column < layout.names.size(); ++column) {
        if (!is_same_name(table.cell(row, column), layout.names[column])) {
            return false;
        }
    }
    return table.is_quoted(row, 0) || !table.is_quoted(row, 1) ||
           table.is_quoted(*layout.header, 1);
}

void read_csv_row(const Table& table, std::size_t row, const TableLayout& layout,
                  Reading& reading) {
    const Columns& columns = layout.columns;
    const std::size_t line = table.line(row);
    const bool ends_in_clues = columns.clue && *columns.clue + 1 == layout.names.size();
    if (layout.header && !ends_in_clues && table.width(row) > layout.names.size()) {
        reading.refuse(
            line, table.rest_of_row(row, 0),
            "it has more cells than the header; put quotes around a cell with a separator");
        return;
    }
    std::string_view clue;
    if (columns.clue) {
        clue =
            ends_in_clues ? table.rest_of_row(row, *columns.clue) : table.cell(row, *columns.clue);
    }
    const std::string_view section =
        columns.section ? unguarded(table.cell(row, *columns.section)) : "";
    if (!clue.empty()) {
        reading.add(line, unguarded(table.cell(row, columns.words.front())), unguarded(clue),
                    section);
        return;
    }
    for (const std::size_t column : columns.words_within(table.width(row))) {
        if (const std::string_view word = table.cell(row, column); !word.empty()) {
            reading.add(line, unguarded(word), {}, section);
        }
    }
}

/// Warns of what is probably a mistake, but could be just what the table means.
void warn_of_likely_mistakes(const Document& document, const Table& table,
                             const TableLayout& layout, const Reading& reading) {
    const std::vector<words::Entry>& entries = reading.entries;
    if (entries.size() < 3) {
        return;
    }
    const auto seems_swapped = std::ranges::count_if(entries, [](const words::Entry& entry) {
        return !entry.clue.empty() &&
               std::ranges::count(entry.word, ' ') > std::ranges::count(entry.clue, ' ');
    });
    if (!layout.header && !document.options.names_columns() &&
        is_most(static_cast<std::size_t>(seems_swapped), entries.size())) {
        log::warn(fmt::format("{}: most words are longer than their clues. If the clues come "
                              "first, import with --clue-column {}",
                              shown_path(document.path), layout.columns.words.front() + 1));
    }
    std::size_t last = table.rows() - 1;
    while (table.width(last) == 0) {
        --last;
    }
    if (is_same_name(entries.back().word, "total") && table.width(last) > 1 &&
        !has_letter(table.rest_of_row(last, 1))) {
        log::warn(fmt::format("{}:{}: read as an entry, though it may be a row of totals",
                              shown_path(document.path), table.line(last)));
    }
}

void read_csv(const Document& document, Reading& reading) {
    const auto declared = declared_separator(document.text);
    const std::string_view body = drop_lines(document.text, declared ? 1 : 0);
    const char separator =
        declared ? *declared
                 : guess_separator(document, Sample(body, document.options.skip.value_or(0)));
    const Table table(document, document.text.size() - body.size(), separator);
    const TableLayout layout = find_layout(document, table);
    reading.how = fmt::format("a table split at {}, with {}", describe_separator(separator),
                              layout.columns.describe(layout.names));
    for (std::size_t row = 0; row < table.rows(); ++row) {
        if (table.width(row) == 0) {
            continue;
        }
        if (row < layout.first_data || repeats_header(table, row, layout)) {
            ++reading.skipped;
        } else {
            read_csv_row(table, row, layout, reading);
        }
    }
    warn_of_likely_mistakes(document, table, layout, reading);
}

} // namespace

Format csv_format() {
    return {.name = "csv",
            .description = "a table (CSV or TSV)",
            .extensions = {".csv", ".tsv"},
            .options = {"--skip", "--column", "--clue-column"},
            .fit = fit_csv,
            .read = read_csv};
}

} // namespace hangman::importer
