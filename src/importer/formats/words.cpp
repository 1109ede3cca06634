// The word file itself, which is also what Quizlet exports.
#include "importer/lines.hpp"

namespace hangman::importer {
namespace {

/// Named by the user, it takes every line as it is. Otherwise it may have titles and headings.
void read_word_file(LineAdder add_line, bool has_bars, const Document& document, Tables& tables) {
    const bool is_named = document.options.format == "words";
    tables.start_for_lines(is_named ? Shape::entries : Shape::lines).is_word_file = has_bars;
    for_each_line(document, [&](std::size_t number, std::string_view line) {
        if (tables.add_if_plain(number, number - 1, line)) {
            return;
        }
        if (is_named) {
            add_word_file_line(tables, number, line);
        } else if (!add_remark(tables, number, line)) {
            add_line(tables, number, line);
        }
    });
}

/// Whether cells are in quotes for a spreadsheet's reasons: a line break, a tab, a quote or a
/// comma. A clue may be a quotation, so commas count only if several cells have one, and all are
/// quoted.
bool has_quotes_of_sheet(std::string_view text) {
    const auto& broken = R"((*ANYCRLF)(?m)(?:^|\t)["][^"\t\r\n]*+[\r\n][^"\t]*+"(?:\t|$))"_regex;
    const auto& escaped =
        R"((*ANYCRLF)(?m)(?:^|\t)["][^"\t\r\n]*+(?:\t|"")(?:[^"\r\n]++|"")*+"(?:\t|$))"_regex;
    const auto& quoted_comma = R"((*ANYCRLF)(?m)(?:^|\t)["][^",\r\n]*+,[^"\r\n]*+"(?:\t|$))"_regex;
    const auto& bare_comma = R"((*ANYCRLF)(?m)(?:^|\t)(?!")[^,\t\r\n]*+,)"_regex;
    return matches(text, broken) || matches(text, escaped) ||
           (matches(search(text, quoted_comma).after, quoted_comma) && !matches(text, bare_comma));
}

/// A table that comes from a spreadsheet is much like a word file with tabs. But it has a tab
/// before a clue that lacks its word, and quotes around some cells.
bool is_from_sheet(const Document& document, const LineViews& lines) {
    const auto& lone_clue = R"((*ANYCRLF)(?m)^[^\s#][^\t\r\n]*+\t\N*+\r?\n\t++[^\t\r\n|]++$)"_regex;
    return have_tabs(lines) &&
           (matches(document.whole, lone_clue) || has_quotes_of_sheet(document.whole));
}

Ways word_file_ways(const Document& document) {
    const LineViews lines = sample_lines(document);
    const bool is_table = !document.options.format && is_from_sheet(document, lines);
    // Lines that count from 1, or whose bars have no spaces, come from a table with row numbers or
    // keys.
    const auto is_entry = [](std::string_view line) {
        return holds(line, " | ") && std::ranges::count(line, '|') == 1;
    };
    const bool has_bars = share_of(lines, is_entry) > 0.5 && !lines[0].starts_with("1 |");
    return {{std::bind_front(read_word_file, line_adder_for(lines), has_bars),
             is_table ? Custom::rare : Custom::as_written}};
}

} // namespace

Format words_format() {
    return {.name = "words",
            .description = messages::Text("format", "one entry a line"),
            .options = {"--skip"},
            .is_plain = true,
            .ways = word_file_ways};
}

} // namespace hangman::importer
