// Anki's "Notes in Plain Text": a table under `#key:value` headers, with HTML in its fields.
#include "hangman/importer/format.hpp"
#include "hangman/text/unicode.hpp"
#include "importer/delimited.hpp"
#include "importer/html.hpp"
#include "importer/separator.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

namespace hangman::importer {
namespace {

/// Keys are in lower case.
using AnkiHeaders = std::map<std::string, std::string_view, std::less<>>;

constexpr std::array anki_column_keys = {"guid column", "notetype column", "deck column",
                                         "tags column"};

/// A spreadsheet may have put it in quotes, as Anki does a GUID that starts with `#`.
bool is_anki_header(std::string_view text) {
    const auto is_quoted = [&](const char* key) {
        return text.substr(2).starts_with(std::string(key) + ':');
    };
    return text.starts_with('#') || (text.starts_with("\"#") &&
                                     (std::ranges::any_of(anki_column_keys, is_quoted) ||
                                      std::ranges::any_of(std::array{"separator", "html", "columns",
                                                                     "tags", "deck", "notetype"},
                                                          is_quoted)));
}

/// Takes the lines that start with `#` off the top of `text`, and an older version's `tags:` line.
AnkiHeaders take_anki_headers(std::string_view& text, std::size_t& count) {
    AnkiHeaders headers;
    text = drop_lines(text, text.starts_with('\n') ? 1 : 0);
    for (; is_anki_header(text) || (count == 0 && text.starts_with("tags:")); ++count) {
        std::string_view line = take_line(text);
        line.remove_prefix(line.starts_with('"') ? 2 : line.starts_with('#') ? 1 : 0);
        if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
            headers.emplace(text::lower(text::trim(line.substr(0, colon))), line.substr(colon + 1));
        }
    }
    return headers;
}

/// Returns a header's value, without the empty cells that a spreadsheet puts after it.
std::string anki_setting(const AnkiHeaders& headers, std::string_view key) {
    const auto found = headers.find(key);
    const std::string_view value = found == headers.end() ? "" : found->second;
    return text::lower(text::trim(value.substr(0, value.find_first_of(",;\""))));
}

/// Anki takes the first of these that the notes have.
std::optional<char> separator_on_most_lines(const Sample& notes) {
    for (const char separator : {'\t', '|', ';', ':', ','}) {
        const std::size_t lines =
            notes.count([&](std::string_view line) { return line.find(separator) != line.npos; });
        if (separator == '\t' ? is_most(lines, notes.lines.size())
                              : is_nearly_all(lines, notes.lines.size())) {
            return separator;
        }
    }
    return std::nullopt;
}

char anki_separator(const Document& document, const AnkiHeaders& headers, std::string_view notes) {
    const auto found = headers.find("separator");
    if (found == headers.end()) {
        // A clue may hold a semicolon or a colon, which a table's own guess allows for.
        const Sample sample(notes);
        const auto usual = separator_on_most_lines(sample);
        const bool has_commas =
            is_nearly_all(separator_use(sample, ',').tight_lines, sample.lines.size());
        return usual && (usual == '\t' || usual == '|' || !has_commas)
                   ? *usual
                   : guess_separator(document, sample);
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
void require_separator_in_use(const Sample& notes, char separator) {
    for (const char other : {'\t', ',', ';'}) {
        if (separator_use(notes, separator).lines == 0 && notes.lines.size() > 1 &&
            is_nearly_all(separator_use(notes, other).tight_lines, notes.lines.size())) {
            throw Doubt(fmt::format("its header says {}, but its notes have {}",
                                    describe_separator(separator), describe_separator(other)),
                        {split_at(other), split_at(separator)});
        }
    }
}

/// Gives each column that holds no field a name that says so.
ColumnNames anki_column_names(const AnkiHeaders& headers, char separator) {
    ColumnNames names;
    const auto found = headers.find("columns");
    for (std::string_view rest = found == headers.end() ? "" : found->second; !rest.empty();) {
        const std::string_view name = rest.substr(0, rest.find(separator));
        std::erase(names.emplace_back(text::trim(name)), '"');
        rest.remove_prefix(std::min(name.size() + 1, rest.size()));
    }
    for (const std::string_view key : anki_column_keys) {
        if (const std::size_t number = whole_number(anki_setting(headers, key)).value_or(0);
            number >= 1 && number <= most_columns) {
            names.resize(std::max(names.size(), number));
            names[number - 1] = key.substr(0, key.find(' '));
        }
    }
    return names;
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

/// Detects a cloze deletion, as in `{{c1::Paris}} is the capital` or `{{c1,2::Paris}}`.
bool has_cloze(std::string_view note) {
    for (auto at = note.find("{{c"); at != std::string_view::npos; at = note.find("{{c", at + 1)) {
        const std::size_t end = note.find_first_not_of("0123456789,", at + 3);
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
    // A word file may have a comment such as `#tags: nouns`, but not on top of a table.
    if ((has("tags") || has("deck") || has("notetype")) && separator_on_most_lines(Sample(head)) &&
        head.find(" | ") == std::string_view::npos) {
        return Fit::sure;
    }
    // Older versions wrote no headers.
    const std::size_t marked_up = sample.count([](std::string_view line) {
        return line.find('\t') != std::string_view::npos &&
               std::ranges::any_of(std::array{"[sound:", "<br>", "<div>", "</b>", "&nbsp;", "{{c1"},
                                   [&](const char* sign) { return line.find(sign) != line.npos; });
    });
    if (marked_up > 1 && is_most(marked_up, sample.lines.size())) {
        return Fit::sure;
    }
    return marked_up > 0 ? Fit::possible : Fit::no;
}

void read_anki(const Document& document, Rows& rows) {
    std::string_view notes = document.text;
    const AnkiHeaders headers = take_anki_headers(notes, rows.skipped);
    const auto named = named_separator(document.options);
    const char separator = named ? *named : anki_separator(document, headers, notes);
    if (!named) {
        require_separator_in_use(Sample(notes), separator);
    }
    rows.how = "Anki notes";
    rows.start_table({Shape::cards, anki_column_names(headers, separator)});
    const auto to_text = anki_setting(headers, "html") == "false" ? collapse_blanks : html_to_text;
    for_each_delimited_row(document, notes, separator, [&](const DelimitedRow& row) {
        const DelimitedCell& first = row.cells.front();
        const auto cloze = std::ranges::find_if(row.cells, has_cloze, &DelimitedCell::text);
        if (first.text.starts_with('#') && !first.is_quoted) {
            ++rows.skipped;
        } else if (cloze != row.cells.end()) {
            rows.refuse(row.line, cloze->text, "it is a cloze note");
        } else {
            rows.start_row(row.line, row.place);
            for (const DelimitedCell& cell : row.cells) {
                rows.add_cell(to_text(without_sounds(cell.text)));
            }
            rows.end_row();
        }
    });
}

} // namespace

Format anki_format() {
    return {.name = "anki",
            .description = messages::Text("format", "notes from Anki"),
            .options = {"--skip", "--separator", "--column"},
            .fit = fit_anki,
            .read = read_anki};
}

} // namespace hangman::importer
