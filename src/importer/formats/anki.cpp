// Anki's "Notes in Plain Text": a table under `#key:value` headers, with HTML in its fields.
#include "hangman/importer/columns.hpp"
#include "hangman/importer/format.hpp"
#include "hangman/importer/html.hpp"
#include "hangman/importer/separator.hpp"
#include "hangman/importer/table.hpp"
#include "hangman/text/unicode.hpp"

#include <fmt/format.h>

#include <array>
#include <map>
#include <numeric>

namespace hangman::importer {
namespace {

/// Keys are in lower case.
using AnkiHeaders = std::map<std::string, std::string_view, std::less<>>;

constexpr std::array anki_column_keys = {"guid column", "notetype column", "deck column",
                                         "tags column"};

/// Takes the lines that start with `#` off the top of `text`.
AnkiHeaders take_anki_headers(std::string_view& text, std::size_t& count) {
    AnkiHeaders headers;
    for (text = drop_lines(text, text.starts_with('\n') ? 1 : 0); text.starts_with('#'); ++count) {
        const std::string_view line = take_line(text).substr(1);
        if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
            headers.emplace(text::lower(line.substr(0, colon)), line.substr(colon + 1));
        }
    }
    return headers;
}

/// Returns a header's value, without the empty cells that a spreadsheet puts after it.
std::string anki_setting(const AnkiHeaders& headers, std::string_view key) {
    const auto found = headers.find(key);
    const std::string_view value = found == headers.end() ? "" : found->second;
    return text::lower(text::trim(value.substr(0, value.find_first_of(",;"))));
}

char anki_separator(const Document& document, const AnkiHeaders& headers, std::string_view notes) {
    const auto found = headers.find("separator");
    if (found == headers.end()) {
        return guess_separator(document, Sample(notes));
    }
    const std::string named = anki_setting(headers, "separator");
    for (const auto& [name, separator] : {std::pair("tab", '\t'),
                                          {"comma", ','},
                                          {"semicolon", ';'},
                                          {"pipe", '|'},
                                          {"colon", ':'},
                                          {"space", ' '}}) {
        if (named == name || (named.size() <= 1 && found->second.starts_with(separator))) {
            return separator;
        }
    }
    document.reject(fmt::format("has '#separator:{}'; Anki's are tab, comma, semicolon, pipe, "
                                "colon and space",
                                excerpt(found->second)));
}

/// A spreadsheet saves with its own separator, and leaves the header as it was.
void require_separator_in_use(const Document& document, const Sample& notes, char separator) {
    for (const char other : {'\t', ',', ';'}) {
        if (separator_use(notes, separator).lines == 0 && notes.lines.size() > 1 &&
            is_nearly_all(separator_use(notes, other).tight_lines, notes.lines.size())) {
            document.ask(
                fmt::format("its header says {}, but its notes have {}",
                            describe_separator(separator), describe_separator(other)),
                "Mend its #separator line, or use --format words if each line is one entry");
        }
    }
}

ColumnNames anki_column_names(const AnkiHeaders& headers, char separator) {
    ColumnNames names;
    const auto found = headers.find("columns");
    for (std::string_view rest = found == headers.end() ? "" : found->second; !rest.empty();) {
        names.push_back(rest.substr(0, rest.find(separator)));
        rest.remove_prefix(std::min(names.back().size() + 1, rest.size()));
    }
    return names;
}

Columns anki_columns(const Document& document, const AnkiHeaders& headers, const ColumnNames& names,
                     const Table& table) {
    std::size_t width = 0;
    for (std::size_t row = 0; row < table.rows(); ++row) {
        width = std::max(width, table.width(row));
    }
    std::vector<std::size_t> fields(width);
    std::iota(fields.begin(), fields.end(), 0);
    for (const char* key : anki_column_keys) {
        if (const auto number = whole_number(anki_setting(headers, key))) {
            std::erase(fields, *number - 1);
        }
    }
    Columns columns = named_columns(document, names, width, fields);
    std::erase(fields, columns.clue);
    if (!document.options.column) {
        columns.words = {fields.empty() ? width : fields.front()};
        if (!columns.clue && fields.size() > 1) {
            columns.clue = fields[1];
        }
    }
    return columns;
}

std::string without_sounds(std::string_view field) {
    std::string text;
    for (;;) {
        const std::size_t start = field.find("[sound:");
        const std::size_t end = field.find(']', start);
        if (end == std::string_view::npos) {
            return text.append(field);
        }
        text.append(field.substr(0, start));
        field.remove_prefix(end + 1);
    }
}

/// Detects a cloze deletion, as in `{{c1::Paris}} is the capital`.
bool has_cloze(std::string_view note) {
    for (auto at = note.find("{{c"); at != std::string_view::npos; at = note.find("{{c", at + 1)) {
        const std::size_t end = note.find_first_not_of("0123456789", at + 3);
        if (end != std::string_view::npos && end > at + 3 && note.substr(end).starts_with("::")) {
            return true;
        }
    }
    return false;
}

Fit fit_anki(const Sample& sample) {
    std::string_view head = sample.head;
    std::size_t count = 0;
    const AnkiHeaders headers = take_anki_headers(head, count);
    const auto has = [&](const char* key) { return headers.contains(key); };
    if (has("separator") || has("html") || has("columns") ||
        std::ranges::any_of(anki_column_keys, has)) {
        return Fit::sure;
    }
    // Older versions wrote no headers.
    const std::size_t marked_up = sample.count([](std::string_view line) {
        return line.find('\t') != std::string_view::npos &&
               std::ranges::any_of(
                   std::array{"[sound:", "<br>", "<div>", "</b>", "&nbsp;", "{{c1::"},
                   [&](const char* sign) { return line.find(sign) != line.npos; });
    });
    return marked_up > 0 ? Fit::possible : Fit::no;
}

void read_anki(const Document& document, Reading& reading) {
    std::string_view notes = document.text;
    const AnkiHeaders headers = take_anki_headers(notes, reading.skipped);
    const char separator = anki_separator(document, headers, notes);
    require_separator_in_use(document, Sample(notes), separator);
    const Table table(document, document.text.size() - notes.size(), separator);
    const ColumnNames names = anki_column_names(headers, separator);
    const Columns columns = anki_columns(document, headers, names, table);
    reading.how = "Anki notes, with " + columns.describe(names);

    const auto to_text = anki_setting(headers, "html") == "false" ? collapse_blanks : html_to_text;
    for (std::size_t row = 0; row < table.rows(); ++row) {
        if (table.width(row) == 0) {
            continue;
        }
        const auto field = [&](std::size_t column) {
            return to_text(without_sounds(table.cell(row, column)));
        };
        const bool is_comment = table.cell(row, 0).starts_with('#') && !table.is_quoted(row, 0);
        if (row < document.options.skip.value_or(0) || is_comment) {
            ++reading.skipped;
        } else if (has_cloze(table.rest_of_row(row, 0))) {
            reading.refuse(table.line(row), table.rest_of_row(row, 0), "it is a cloze note");
        } else if (columns.words.size() == 1) {
            reading.add(table.line(row), field(columns.words.front()),
                        columns.clue ? field(*columns.clue) : "");
        } else {
            for (const std::size_t column : columns.words_within(table.width(row))) {
                if (const std::string word = field(column); !word.empty()) {
                    reading.add(table.line(row), word);
                }
            }
        }
    }
}

} // namespace

Format anki_format() {
    return {.name = "anki",
            .description = "notes from Anki",
            .options = {"--skip", "--column", "--clue-column"},
            .fit = fit_anki,
            .read = read_anki};
}

} // namespace hangman::importer
