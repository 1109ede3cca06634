#include "importer/delimited.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace hangman::importer {
namespace {

bool ends_cell(char byte, char separator) {
    return byte == separator || byte == '\n' || byte == '\r';
}

/// Returns the place of the quote that closes the one that `cell` opens with, or npos if none does.
/// Returns 0 if the cell is plain text, as `"Jaws" had one` is. Text with tabs has no standard for
/// quotes, so there a stray one is always plain text, as is one that would swallow the next row.
std::size_t closing_quote(std::string_view cell, char separator) {
    std::size_t closing = cell.find('"', 1);
    while (closing < cell.size() && cell.substr(closing).starts_with("\"\"")) {
        closing = cell.find('"', closing + 2);
    }
    const std::string_view inside = cell.substr(0, closing);
    const auto ends_at = [&](std::size_t quote) {
        const std::size_t next = cell.find_first_not_of(separator == ' ' ? "" : " ", quote + 1);
        return quote < cell.size() && (next > cell.size() || ends_cell(cell[next], separator));
    };
    const bool is_whole = ends_at(closing);
    if (separator != '\t' && is_whole) {
        return closing;
    }
    if (separator != '\t') {
        // One quote too many, as the German `„so"` has, is text if the next one ends the cell.
        const std::string_view line = text::first_line(cell);
        const std::size_t next = line.find('"', inside.size() + 1);
        const bool is_stray = ends_at(next) && !text::trim(inside).ends_with(separator);
        return std::ranges::count(line, '"') % 2 == 0 ? 0 : is_stray ? next : closing;
    }
    const std::size_t tab =
        inside.find('\t', inside.find_first_not_of(" \t\r\n", inside.find_first_of("\r\n")));
    return is_whole && (tab > inside.size() || inside[tab - 1] <= ' ') ? closing : 0;
}

/// Takes a cell off `rest`, but not what ends it. Returns its fault, or an empty string.
///
/// Quoting is strict only in a cell that opens with a quote, so `12" ruler` is plain text. CSV
/// libraries are strict or lax throughout, and do not say on which line a row stands.
std::string_view take_cell(std::string_view& rest, char separator, DelimitedCell& cell) {
    const auto is_start = [&](char c) { return c == separator || (c != ' ' && c != '\t'); };
    const std::string_view start(std::ranges::find_if(rest, is_start), rest.end());
    const std::size_t closing = start.starts_with('"') ? closing_quote(start, separator) : 0;
    if (closing > longest_field) {
        return "a quote opens here and is not closed";
    }
    cell.is_quoted = closing > 0;
    rest = cell.is_quoted ? start.substr(closing + 1) : rest;
    const std::string_view bare(
        rest.begin(), std::ranges::find_if(rest, [&](char c) { return ends_cell(c, separator); }));
    rest.remove_prefix(bare.size());
    cell.text = cell.is_quoted ? std::string_view() : bare;
    for (std::size_t i = 1; i < closing; ++i) {
        cell.text += start[i] == '\r' ? '\n' : start[i];
        i += start.substr(i, 2) == "\"\"" || start.substr(i, 2) == "\r\n" ? 1U : 0U;
    }
    if (cell.is_quoted && bare.find_first_not_of(" \t") < bare.size()) {
        return R"(a cell opens with a quote but does not end with it. Write "" for a quote in )"
               "a quoted cell, or use --format words if quotes are plain text here";
    }
    return {};
}

} // namespace

void for_each_delimited_row(const Document& document, std::string_view body, char separator,
                            const std::function<void(const DelimitedRow&)>& use) {
    std::vector<DelimitedCell> cells;
    std::size_t next_line = document.line_at(document.text.size() - body.size());
    for (std::size_t place = 0; !body.empty(); ++place, take_line(body)) {
        const std::size_t line = next_line++;
        std::size_t count = 0;
        for (; count == 0 || body.starts_with(separator); ++count) {
            body.remove_prefix(count == 0 ? 0 : 1);
            cells.resize(std::max(cells.size(), count + 1));
            const std::string_view fault =
                count == most_columns
                    ? "this row has too many cells; --format split reads a line of words"
                    : take_cell(body, separator, cells[count]);
            if (!fault.empty()) {
                document.reject_line(line, fault);
            }
            if (cells[count].is_quoted) {
                next_line += text::count_byte(cells[count].text, '\n');
            }
        }
        use({line, place, std::span(cells).first(count)});
    }
}

std::optional<char> named_separator(const Document& document) {
    const std::string sign = document.separator();
    if (sign.size() > 1 || holds_any_of(sign, "\"\r\n")) {
        throw MisplacedOption("a table's --separator is one sign, or `tab` or `space`. For a "
                              "longer one, add --format pairs");
    }
    return sign.empty() ? std::nullopt : std::optional(sign[0]);
}

Way way_at(char separator, Custom custom, void (*read)(const Document&, Tables&, char)) {
    const std::string name = separator == ','    ? "commas"
                             : separator == ';'  ? "semicolons"
                             : separator == '\t' ? "tabs"
                                                 : "'" + excerpt({&separator, 1}) + "'";
    return {[=](const Document& document, Tables& tables) { read(document, tables, separator); },
            custom,
            "a table split at " + name,
            {.separator = separator_option({&separator, 1})}};
}

} // namespace hangman::importer
