// Spreadsheets saved as CSV or TSV.
#include "hangman/importer/formula_guard.hpp"
#include "importer/delimited.hpp"
#include "importer/html.hpp"
#include "importer/runs.hpp"

namespace hangman::importer {
namespace {

/// Returns the separator that a first line such as Excel's `sep=;` names.
std::optional<char> declared_separator(std::string_view text) {
    const auto line =
        search(text, R"((?i)^"?sep=([^"a-z\r\n\x80-\xFF])[^a-z\r\n]*+(?![a-z]))"_regex);
    return line ? std::optional(line[1][0]) : std::nullopt;
}

/// Returns the separator that the file's ending stands for, or 0.
char sign_of_ending(const Document& document) {
    return document.extension() == ".csv" ? ',' : document.extension() == ".tsv" ? '\t' : '\0';
}

/// Takes off the guard that keeps a spreadsheet from running the cell as a formula.
std::string_view text_of(const DelimitedCell& cell) {
    const std::string_view trimmed = holds(cell.text, "'") ? text::trim(cell.text) : "";
    return unguarded(trimmed) != trimmed ? unguarded(trimmed) : cell.text;
}

/// A spreadsheet saves a formula's error as text in its own language, as `#VALUE!`, `#N/A` or
/// `Err:502`. It counts as empty, as it does in a workbook.
bool is_formula_error(std::string_view cell) {
    cell = text::trim(cell);
    return cell.starts_with('#') ? !holds(cell, " ") && text::upper(cell) == cell &&
                                       (cell.ends_with('!') || cell.ends_with('?') ||
                                        cell.starts_with("#N/") || cell == "#NV")
                                 : cell.starts_with("Err:5");
}

/// Whether it is the name that pandas makes up for an empty cell of a sheet's first row.
bool is_made_up(std::string_view cell) {
    return cell.starts_with("Unnamed: ") && whole_number(cell.substr(cell.find(' ') + 1));
}

/// `is_own_sign` says that the file's ending stands for the separator, so any row fits.
void add_csv_row(Tables& tables, const DelimitedRow& row, const LineViews& cells,
                 bool is_own_sign) {
    const std::string_view first = text::trim(cells[0]);
    const bool is_lone =
        std::all_of(cells.begin() + 1, cells.end(), [](auto cell) { return cell.empty(); });
    if (is_lone && !row.cells[0].is_quoted &&
        (first.empty() || add_remark(tables, row.line, first))) {
        return;
    }
    tables.add(row.line, row.place, cells);
    // The comma of `10,000 Maniacs` is its own.
    const bool is_split = cells.size() > 1 && !(whole_number(first) && cells[1].starts_with("000"));
    // The ending's own separator gives way only to that of another table.
    const bool is_outranked =
        is_split && cells[1].starts_with(' ') && holds(",;", {&tables.all.back().separator, 1}) &&
        ((!is_own_sign && cells.size() > 2 && is_grammar_of(first, text::trim(cells[1]))) ||
         std::ranges::any_of(cells, [&](std::string_view cell) {
             return (!is_own_sign || holds_any_of(cell, ";\t")) && has_firm_sign(cell);
         }));
    tables.note((is_split || is_own_sign) && !is_outranked ? LineFit::plain : LineFit::misfit);
}

void read_table(const Document& document, Tables& tables, char separator) {
    std::string_view body = document.text;
    Table& table = tables.start_for_lines(document.is_export ? Shape::entries : Shape::grid);
    table.separator = separator;
    if (document.is_export || declared_separator(body)) {
        const LineViews names = split_run(take_line(body), U",");
        table.names = document.is_export ? Names(names.begin(), names.end()) : Names();
        ++tables.titles;
    }
    const bool is_own_sign = separator == sign_of_ending(document);
    const bool has_html = !document.is_export && is_set_in_html(body);
    if (has_html) {
        tables.left_out.emplace_back("the HTML around its text");
    }
    Names shown;
    LineViews cells;
    std::size_t width = 0;
    for_each_delimited_row(document, body, separator, [&](const DelimitedRow& row) {
        if (row.cells.size() > 1) {
            table.is_ragged |= width > 0 && width != row.cells.size();
            width = row.cells.size();
        }
        cells.resize(row.cells.size());
        std::ranges::transform(row.cells, cells.begin(), text_of);
        if (has_html) {
            shown = mapped<std::string>(cells, [](std::string_view cell) {
                return holds_any_of(cell, "<&") ? html_to_text(cell) : std::string(cell);
            });
            cells.assign(shown.begin(), shown.end());
        }
        if (!document.is_export) {
            std::ranges::replace_if(cells, is_formula_error, std::string_view(""));
            // With no other names after its first cell, the row was a title or empty.
            if (is_made_up(cells.back()) &&
                std::all_of(cells.begin() + 1, cells.end(), is_made_up)) {
                std::ranges::replace_if(cells, is_made_up, std::string_view(""));
            }
            add_csv_row(tables, row, cells, is_own_sign);
        } else if (cells[0] == "\uFEFFword") { // Two exports were joined.
            ++tables.titles;
        } else {
            tables.add(row.line, row.place, cells);
        }
    });
}

/// A spreadsheet that expects another separator takes each row for one cell, and saves it in
/// quotes.
void read_quoted_rows(const Document& document, Tables& tables, char separator) {
    std::string inner;
    for_each_delimited_row(document, document.text, '\t', [&](const DelimitedRow& row) {
        std::ranges::for_each(row.cells, [&](const DelimitedCell& cell) { inner += cell.text; });
        inner += '\n';
    });
    read_table({document.path, inner, document.options}, tables, separator);
}

bool is_one_quoted_cell(std::string_view line) {
    return without_quotes(line) != line && line[0] == '"' && !holds(line, "\",\"") &&
           !holds(line, "\";\"") && !holds(line, "\"\t");
}

/// Returns a way for each sign that enough of the lines have.
Ways ways_for(const LineViews& lines, char own_sign, bool may_be_word_file) {
    const bool is_quoted = share_of(lines, is_one_quoted_cell) > 0.9;
    const auto lines_with = [&](char sign, std::ptrdiff_t least) {
        return share_of(lines, [&](auto line) { return std::ranges::count(line, sign) >= least; });
    };
    // A file whose first row has only another sign does not call for that of its ending.
    const bool belies_ending =
        !lines.empty() && !holds(lines[0], {&own_sign, 1}) && holds_any_of(lines[0], ";\t");
    const Custom own = belies_ending ? Custom::common : Custom::as_written;
    const Custom other = own_sign == 0 ? Custom::common : Custom::less_common;
    // A word file has one bar on a line, and says itself what is on each side.
    const bool is_word_file = may_be_word_file && lines_with('|', 2) <= 0.25;
    const auto custom_of = [&](char sign) {
        return sign == own_sign ? own : sign == '|' && is_word_file ? Custom::rare : other;
    };
    Ways ways;
    for (const char sign : {',', ';', '\t', '|'}) {
        const bool is_used = lines_with(sign, 1) > 0.25;
        const bool opens_header = !lines.empty() && holds(lines[0], {&sign, 1}) && sign == ',';
        if (is_used || sign == own_sign || opens_header || (sign == ',' && is_quoted)) {
            ways.push_back(way_at(sign, custom_of(sign), read_table));
        }
        if (is_used && is_quoted && lines.size() > 1) {
            ways.emplace_back(way_at(sign, Custom::less_common, read_quoted_rows)).options = {};
        }
    }
    // Any other sign is a separator if nearly every line has it as often, and more than once. One
    // that opens a word, as in `ship /ʃɪp/`, encloses that and parts no cells.
    for (const char sign : std::string_view("#$%&*+/:=@\\^~")) {
        const auto count = lines.size() > 2 ? std::ranges::count(lines[1], sign) : 0;
        if (count > 1 && lines_with(sign, count) - lines_with(sign, count + 1) > 0.8 &&
            !lines[1].starts_with(sign) &&
            holds(lines[1], std::string{' ', sign}) ==
                holds(lines[1], std::string{' ', sign, ' '})) {
            ways.push_back(way_at(sign, Custom::less_common, read_table));
        }
    }
    return ways;
}

Ways csv_ways(const Document& document) {
    const ImportOptions& options = document.options;
    const char own_sign =
        sign_of_ending(document) == 0 && options.format ? ',' : sign_of_ending(document);
    if (own_sign == 0 && options.separator && !is_table_sign(document.separator())) {
        return {};
    }
    const auto named = document.is_export ? ',' : named_separator(document);
    if (const auto sign = named ? named : declared_separator(document.text)) {
        const auto is_quoted_row = [&](auto line) {
            return is_one_quoted_cell(line) && holds(line, {&*sign, 1});
        };
        Ways ways{way_at(*sign, Custom::as_written, read_table)};
        if (!options.format && share_of(sample_lines(document), is_quoted_row) > 0.9) {
            ways.push_back(way_at(*sign, Custom::less_common, read_quoted_rows));
        }
        return ways;
    }
    return ways_for(sample_lines(document), own_sign, own_sign == 0 && !options.names_columns());
}

} // namespace

Format csv_format() {
    return {
        .name = "csv",
        .description = messages::Text("format", "a table (CSV or TSV)"),
        .extensions = {".csv", ".tsv"},
        .is_plain = true,
        .claims =
            [](const Document& document) { return declared_separator(document.text).has_value(); },
        .ways = csv_ways};
}

} // namespace hangman::importer
