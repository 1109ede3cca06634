// Spreadsheets saved as CSV or TSV.
#include "hangman/importer/format.hpp"
#include "hangman/importer/formula_guard.hpp"
#include "hangman/importer/headings.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/words/pair.hpp"
#include "importer/column_content.hpp"
#include "importer/delimited.hpp"
#include "importer/lines.hpp"
#include "importer/separator.hpp"
#include "importer/word_run.hpp"

namespace hangman::importer {
namespace {

/// Judges lines that have a space after the separator, as prose does.
Fit fit_loose(const Sample& sample, std::size_t lines, char separator) {
    // `cat, a pet` has the shape of `I, Robot` and of `Paris, France`, but not their capitals.
    const std::size_t terms = sample.count([&](std::string_view line) {
        return line.find(separator) < line.find(' ') && has_letter(line.substr(0, 1)) &&
               !starts_with_capital(line);
    });
    const std::size_t defined = sample.count([&](std::string_view line) {
        const std::size_t at = std::min(line.find(separator), line.size() - 1);
        const std::string_view rest = text::trim(line.substr(at + 1));
        return separator == ';' || (!is_phrase(line.substr(0, at)) && is_phrase(rest) &&
                                    !words::is_title_case(rest) && !is_word_run(line));
    });
    if (lines > 3 && is_most(defined, lines) &&
        (separator == ';' ||
         is_most(sample.count([&](auto line) { return line.find(separator) < line.find(' '); }),
                 lines))) {
        return Fit::sure;
    }
    return lines > 2 && is_nearly_all(terms, lines) ? Fit::likely : Fit::possible;
}

Fit fit_separated(Sample sample, char separator) {
    const auto has_separator = [&](auto line) { return line.find(separator) != line.npos; };
    if (!is_most(sample.count(has_separator),
                 sample.lines.size())) { // Spares a word file the work below.
        return Fit::no;
    }
    std::erase_if(sample.lines, [&](std::string_view line) {
        return !has_separator(line) && is_like_heading(line);
    });
    const std::size_t lines = sample.lines.size();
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
    return is_nearly_all(use.lines, lines) ? fit_loose(sample, lines, separator) : Fit::no;
}

/// Two columns split at a tab or `|` are a word file already, unless a spreadsheet has quoted them.
Fit fit_wide(const Sample& sample, char separator) {
    const std::size_t wide = sample.count([&](std::string_view line) {
        const std::size_t at = line.find(separator);
        return at != std::string_view::npos &&
               text::trim(line.substr(at + 1)).find(separator) != std::string_view::npos;
    });
    const std::size_t quoted = sample.count([](std::string_view line) {
        return (line.starts_with('"') && line.find("\"\t") != std::string_view::npos) ||
               line.find("\"\"", line.find("\t\"")) != std::string_view::npos;
    });
    if (wide > 3 && is_nearly_all(wide, sample.lines.size()) && separator == '\t') {
        return Fit::sure;
    }
    return quoted > 0 || (wide > 1 && is_most(wide, sample.lines.size())) ? Fit::possible : Fit::no;
}

bool is_one_quoted_cell(std::string_view line) {
    return line.size() > 2 && line.starts_with('"') && line.find('"', 1) == line.size() - 1;
}

Fit fit_csv(const Sample& sample) {
    if (declared_separator(sample.head) || has_table_header(sample)) {
        return Fit::sure;
    }
    if (is_wrapped_run(sample.lines)) {
        return Fit::no;
    }
    const std::size_t quoted = sample.count(is_one_quoted_cell);
    return std::max({fit_separated(sample, ','), fit_separated(sample, ';'), fit_wide(sample, '\t'),
                     fit_wide(sample, '|'),
                     quoted > 1 && quoted == sample.lines.size() ? Fit::possible : Fit::no});
}

/// A spreadsheet that expects another separator takes each row for one cell, and saves it in
/// quotes. Returns the text without those, or nullopt if the file is not like that.
std::optional<std::string> without_row_quotes(const Document& document, const Sample& sample) {
    const auto is_quoted = [](std::string_view line) {
        return line.starts_with('"') && line.ends_with('"');
    };
    if (sample.lines.size() < 2 || !is_nearly_all(sample.count(is_quoted), sample.lines.size())) {
        return std::nullopt;
    }
    std::string inner;
    bool is_one_column = true;
    try {
        for_each_delimited_row(document, document.text, '\t', [&](const DelimitedRow& row) {
            const std::string& cell = row.cells.front().text;
            is_one_column = is_one_column && row.cells.size() == 1 &&
                            (row.cells.front().is_quoted || !cell.starts_with('"'));
            inner.append(cell) += '\n';
        });
    } catch (const Unreadable&) {
        return std::nullopt;
    }
    return is_one_column && fit_csv(Sample(inner)) == Fit::sure ? std::optional(inner)
                                                                : std::nullopt;
}

void read_table(const Document& document, Rows& rows) {
    const auto declared = declared_separator(document.text);
    const std::string_view body = drop_lines(document.text, declared ? 1 : 0);
    const char separator = named_separator(document.options).value_or(declared.value_or(0));
    const char used =
        separator != 0 ? separator
                       : guess_separator(document, Sample(body, document.options.skip.value_or(0)));
    rows.how = "a table split at " + describe_separator(used);
    rows.start_table({.shape = Shape::grid, .separator = used});
    for_each_delimited_row(document, body, used, [&](const DelimitedRow& row) {
        if (const DelimitedCell& first = row.cells.front();
            !first.is_quoted && (first.text.starts_with("## ") ||
                                 (first.text.starts_with("# ") && first.text.size() > 2))) {
            const std::string line = text::join(row.cells, {&used, 1}, &DelimitedCell::text);
            add_word_file_line(rows, row.line,
                               std::string_view(line).substr(0, line.find_last_not_of(used) + 1));
            return;
        }
        rows.start_row(row.line, row.place);
        for (const DelimitedCell& cell : row.cells) {
            const std::string_view trimmed =
                cell.text.find('\'') == std::string::npos ? "" : text::trim(cell.text);
            rows.add_cell(unguarded(trimmed) != trimmed ? unguarded(trimmed) : cell.text,
                          cell.is_quoted);
        }
        rows.end_row();
    });
}

void read_csv(const Document& document, Rows& rows) {
    const auto inner = without_row_quotes(document, Sample(document));
    read_table(inner ? Document{document.path, *inner, document.options} : document, rows);
}

} // namespace

Format csv_format() {
    return {.name = "csv",
            .description = messages::Text("format", "a table (CSV or TSV)"),
            .extensions = {".csv", ".tsv"},
            .options = {"--skip", "--separator", "--column"},
            .fit = fit_csv,
            .read = read_csv};
}

} // namespace hangman::importer
