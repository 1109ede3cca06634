// Spreadsheets saved as CSV or TSV.
#include "hangman/importer/formula_guard.hpp"
#include "importer/delimited.hpp"
#include "importer/headings.hpp"

namespace hangman::importer {
namespace {

/// Returns the separator that a first line such as Excel's `sep=;` names.
std::optional<char> declared_separator(std::string_view text) {
    constexpr std::size_t at = std::string_view("sep=").size();
    const std::string_view line = without_quotes(text::first_line(text.substr(0, 100)));
    const bool is_declared = line.size() > at && text::lower(line.substr(0, at)) == "sep=" &&
                             line[at] != '"' && !has_letter(line.substr(at));
    return is_declared ? std::optional(line[at]) : std::nullopt;
}

void read_table(const Document& document, Tables& tables, char separator) {
    std::string_view body = document.text;
    Table& table = tables.start_for_lines(document.is_export ? Shape::entries : Shape::grid);
    table.separator = separator;
    if (document.is_export || declared_separator(body)) {
        const LineViews names = split_run(take_line(body), document.is_export ? U"," : U"");
        table.names.assign(names.begin(), document.is_export ? names.end() : names.begin());
        ++tables.titles;
    }
    const bool is_own_sign = document.extension() == (separator == '\t'  ? ".tsv"
                                                      : separator == ',' ? ".csv"
                                                                         : " ");
    LineViews cells;
    for_each_delimited_row(document, body, separator, [&](const DelimitedRow& row) {
        cells.clear();
        for (const DelimitedCell& cell : row.cells) {
            const std::string_view trimmed = holds(cell.text, "'") ? text::trim(cell.text) : "";
            cells.push_back(unguarded(trimmed) != trimmed ? unguarded(trimmed) : cell.text);
        }
        const bool is_lone =
            std::all_of(cells.begin() + 1, cells.end(), [](auto cell) { return cell.empty(); });
        if (document.is_export && cells[0] == "\uFEFFword") { // Two exports were joined.
            ++tables.titles;
        } else if (document.is_export || row.cells[0].is_quoted || !is_lone ||
                   !add_remark(tables, row.line, text::trim(cells[0]))) {
            tables.add(row.line, row.place, cells);
        }
        if (!text::trim(cells[0]).empty() &&
            !(is_lone && (cells[0].starts_with('#') || is_like_heading(cells[0])))) {
            // The comma of `10,000 Maniacs` is its own.
            const bool is_split =
                cells.size() > 1 && !(whole_number(cells[0]) && cells[1].starts_with("000"));
            tables.note(is_split || is_own_sign ? LineFit::plain : LineFit::misfit);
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

Ways csv_ways(const Document& document) {
    const bool is_named =
        document.options.format || document.extension() == ".csv" || document.extension() == ".tsv";
    if (!is_named && document.options.separator &&
        (document.separator().size() != 1 || !holds(",;\t|", document.separator()))) {
        return {};
    }
    const auto named = document.is_export ? ',' : named_separator(document);
    if (const auto sign = named ? named : declared_separator(document.text)) {
        return {way_at(*sign, Custom::as_written, read_table)};
    }
    const LineViews lines = sample_lines(document);
    const bool is_quoted = share_of(lines, [](std::string_view line) {
                               return line.size() > 2 && line[0] == '"' && line.back() == '"' &&
                                      !holds(line, "\",\"") && !holds(line, "\";\"") &&
                                      !holds(line, "\t");
                           }) > 0.9;
    const char own_sign = !is_named ? '\0' : document.extension() == ".tsv" ? '\t' : ',';
    Ways ways;
    for (const char sign : {',', ';', '\t', '|'}) {
        const double used = share_of(lines, [&](std::string_view line) {
            return holds(line, {&sign, 1});
        });
        // A word file has one bar on a line, and says itself what is on each side.
        const bool is_word_file = sign == '|' && !is_named && !document.options.names_columns() &&
                                  std::ranges::none_of(lines, [](auto line) {
                                      return line.find('|') != line.rfind('|');
                                  });
        if ((used > 0.25 && !is_word_file) || sign == own_sign ||
            (sign == ',' && (is_quoted || (!lines.empty() && holds(lines[0], ","))))) {
            ways.push_back(
                way_at(sign, sign == own_sign ? Custom::as_written : Custom::common, read_table));
        }
        if (used > 0.5 && is_quoted && lines.size() > 1) {
            ways.push_back(way_at(sign, Custom::less_common, read_quoted_rows));
            ways.back().options = {};
        }
    }
    // Any other sign is a separator if nearly every line has it as often, and more than once.
    for (const char sign : std::string_view("#$%&*+/:=@\\^~")) {
        const auto count = lines.size() > 2 ? std::ranges::count(lines[1], sign) : 0;
        if (count > 1 && share_of(lines, [&](auto line) {
                             return std::ranges::count(line, sign) == count;
                         }) > 0.8) {
            ways.push_back(way_at(sign, Custom::less_common, read_table));
        }
    }
    return ways;
}

} // namespace

Format csv_format() {
    return {
        .name = "csv",
        .description = messages::Text("format", "a table (CSV or TSV)"),
        .extensions = {".csv", ".tsv"},
        .options = {"--skip", "--separator", "--column"},
        .is_plain = true,
        .claims =
            [](const Document& document) { return declared_separator(document.text).has_value(); },
        .ways = csv_ways};
}

} // namespace hangman::importer
