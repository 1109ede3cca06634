#include "importer/separator.hpp"

#include "hangman/text/unicode.hpp"
#include "importer/delimited.hpp"
#include "importer/header.hpp"

#include <tuple>

namespace hangman::importer {
namespace {

/// Splits a line well enough to detect the separator; the real parse comes later.
std::vector<std::string_view> rough_cells(std::string_view line, char separator) {
    std::vector<std::string_view> cells;
    std::size_t start = 0;
    bool in_quotes = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '"') {
            const bool opens =
                at == 0 || std::string_view(",;\t\" ").find(line[at - 1]) != std::string_view::npos;
            in_quotes = !in_quotes && opens;
        } else if (line[at] == separator && !in_quotes) {
            cells.push_back(line.substr(start, at - start));
            start = at + 1;
        }
    }
    cells.push_back(line.substr(start));
    return cells;
}

/// The values run from the least to the most like a table.
enum class Spacing : std::uint8_t { none, loose, tight };

Spacing spacing_between(std::string_view left, std::string_view right, char separator) {
    if (separator == '\t' || separator == '|' || left.empty() || right.empty()) {
        return Spacing::tight;
    }
    if (separator == ',' && is_ascii_digit(left.back()) && is_ascii_digit(right.front())) {
        const bool is_thousands =
            std::ranges::find_if_not(right, is_ascii_digit) - right.begin() == 3;
        return is_thousands ? Spacing::none : Spacing::loose;
    }
    return text::trim(right).data() == right.data() ? Spacing::tight : Spacing::loose;
}

/// `word<TAB>a unit of speech` is an entry, so a first cell's name is not enough.
bool is_rough_header(const std::vector<std::string_view>& cells, char separator) {
    ColumnNames names;
    for (const std::string_view cell : cells) {
        names.emplace_back(without_quotes(text::trim(cell)));
    }
    // Two cells with a `|` between them are a word file's line, which the layout judges itself.
    return cells.size() >= (separator == '|' ? 3 : 2) &&
           (names_columns(names) || names_sections(names));
}

} // namespace

SeparatorUse separator_use(const Sample& sample, char separator) {
    SeparatorUse use;
    std::vector<std::string_view> top_lines;
    for (const std::string_view line : sample.lines) {
        if (line.find(separator) == std::string_view::npos) {
            continue;
        }
        const auto cells = rough_cells(line, separator);
        if (use.lines == 0) {
            top_lines.push_back(line);
        }
        Spacing spacing = Spacing::none;
        for (std::size_t i = 1; i < cells.size(); ++i) {
            spacing = std::max(spacing, spacing_between(cells[i - 1], cells[i], separator));
        }
        use.lines += spacing >= Spacing::loose ? 1U : 0U;
        use.tight_lines += spacing == Spacing::tight ? 1U : 0U;
    }
    // A lone `front<TAB>back` among plain words is one of them. The names are looked up last, as
    // building their table would delay a game's first board.
    use.has_header = std::ranges::any_of(top_lines, [&](std::string_view line) {
        return (line == sample.lines.front() || is_most(use.lines, sample.lines.size())) &&
               is_rough_header(rough_cells(line, separator), separator);
    });
    return use;
}

bool has_table_header(const Sample& sample) {
    return std::ranges::any_of(std::string_view(",;\t|"), [&](char separator) {
        return separator_use(sample, separator).has_header;
    });
}

std::optional<char> declared_separator(std::string_view text) {
    constexpr std::size_t at = std::string_view("sep=").size();
    std::string_view line = take_line(text);
    line.remove_prefix(line.starts_with('"') ? 1 : 0);
    const bool is_declared = line.size() > at && text::lower(line.substr(0, at)) == "sep=" &&
                             line[at] != '"' && !has_letter(line.substr(at));
    return is_declared ? std::optional(line[at]) : std::nullopt;
}

std::optional<char> named_separator(const ImportOptions& options) {
    const std::string text = separator_text(options);
    if (text.size() > 1 || text.find_first_of("\"\r\n") == 0) {
        throw MisplacedOption("a table's --separator is one sign, or `tab` or `space`. For a "
                              "longer one, add --format pairs");
    }
    return text.empty() ? std::nullopt : std::optional(text.front());
}

Alternative split_at(char separator) {
    return {"Split at " + describe_separator(separator),
            {.separator = separator == '\t' ? "tab" : std::string(1, separator)}};
}

char guess_separator(const Document& document, const Sample& sample) {
    const auto weight = [](const SeparatorUse& use) {
        return std::tuple(use.has_header, use.tight_lines, use.lines);
    };
    const SeparatorUse tab = separator_use(sample, '\t');
    const SeparatorUse comma = separator_use(sample, ',');
    const SeparatorUse semicolon = separator_use(sample, ';');
    // Text has commas and semicolons of its own, but hardly ever tabs.
    const bool has_tabs =
        is_most(tab.lines, sample.lines.size()) ||
        (tab.lines > 0 && weight(tab) >= std::max(weight(comma), weight(semicolon)));
    const bool says_tabs =
        text::lower(document.path.extension().string()) == ".tsv" &&
        !is_nearly_all(std::max(comma.tight_lines, semicolon.tight_lines), sample.lines.size());
    if ((has_tabs || says_tabs) && !comma.has_header && !semicolon.has_header) {
        return '\t';
    }
    const SeparatorUse bar = separator_use(sample, '|');
    if (bar.has_header || (is_nearly_all(bar.lines, sample.lines.size()) &&
                           weight(bar) > std::max(weight(comma), weight(semicolon)))) {
        return '|';
    }
    // One `Steins;Gate` in a column of titles makes no second column.
    if (!semicolon.has_header && semicolon.lines * 2 < sample.lines.size()) {
        return ',';
    }
    if (semicolon.lines > 0 && weight(semicolon) == weight(comma)) {
        throw Doubt("its cells may end at commas or at semicolons", {split_at(';'), split_at(',')});
    }
    return weight(semicolon) > weight(comma) ? ';' : ',';
}

} // namespace hangman::importer
