// Anki's "Notes in Plain Text": a table under `#key:value` headers, with HTML in its fields.
#include "hangman/words/junk.hpp"
#include "importer/delimited.hpp"
#include "importer/html.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

constexpr std::array anki_column_keys = {"guid column", "notetype column", "deck column",
                                         "tags column"};

/// A spreadsheet may have put it in quotes, as Anki does a GUID that starts with `#`.
bool is_anki_header(std::string_view text) {
    return matches(text, R"(^(?:#|"#[a-z ]{4,}:))"_regex);
}

/// A file's headers, which are its first lines that start with `#` and an older version's `tags:`
/// line, and the notes below them.
struct AnkiFile {
    explicit AnkiFile(std::string_view text) : notes(text) {
        // A title may have been put above the header that Anki writes first.
        const std::string_view title = text::trim(take_line(text));
        text.remove_prefix(std::min(text.find_first_not_of("\r\n"), text.size()));
        if (title.empty() || (!is_anki_header(title) && text.starts_with("#separator:"))) {
            titles = title.empty() ? 0 : 1;
            notes = text;
        }
        for (; is_anki_header(notes) || (titles == 0 && notes.starts_with("tags:")); ++titles) {
            if (const auto key = search(take_line(notes), R"(^"?#?([^:]*):)"_regex)) {
                headers.emplace(text::lower(text::trim(key[1])), key.after);
            }
        }
    }

    /// Returns a header's value as it was written, which is empty if there is none.
    [[nodiscard]] std::string_view written(const std::string& key) const {
        return headers.contains(key) ? headers.at(key) : "";
    }

    /// Returns a header's value, without the empty cells that a spreadsheet puts after it.
    [[nodiscard]] std::string setting(const std::string& key) const {
        return text::lower(text::trim(written(key).substr(0, written(key).find_first_of(",;\""))));
    }

    std::string_view notes;
    std::map<std::string, std::string_view> headers; ///< Keys are in lower case.
    std::size_t titles = 0;                          ///< Counts the lines above the notes.
};

std::optional<char> declared_anki_separator(const Document& document, const AnkiFile& file) {
    if (!file.headers.contains("separator")) {
        return std::nullopt;
    }
    const std::string named = file.setting("separator");
    const std::string_view written = file.written("separator");
    for (const auto& [name, separator] : {std::pair("tab", '\t'),
                                          {"comma", ','},
                                          {"semicolon", ';'},
                                          {"pipe", '|'},
                                          {"colon", ':'},
                                          {"space", ' '}}) {
        if (named == name || (named.size() <= 1 && written.starts_with(separator))) {
            return separator;
        }
    }
    document.reject(
        fmt::format("has '#separator:{}'; Anki's are tab, comma, semicolon, pipe, colon and space",
                    excerpt(written)));
}

/// Gives each column that holds no field a name that says so.
Names anki_column_names(const AnkiFile& file, char separator) {
    Names names;
    for (std::string_view rest = file.written("columns"); !rest.empty();) {
        const std::string_view name = rest.substr(0, rest.find(separator));
        std::erase(names.emplace_back(text::trim(name)), '"');
        rest.remove_prefix(std::min(name.size() + 1, rest.size()));
    }
    for (const std::string key : anki_column_keys) {
        if (const std::size_t number = whole_number(file.setting(key)).value_or(0);
            number >= 1 && number <= most_columns) {
            names.resize(std::max(names.size(), number));
            names[number - 1] = key.substr(0, key.find(' '));
        }
    }
    return names;
}

/// Detects a cloze deletion, as in `{{c1::Paris}} is the capital` or `{{c1,2::Paris}}`.
bool has_cloze(std::string_view note) {
    return matches(note, R"(\{\{c[\d,]+::)"_regex);
}

bool claims_anki(const Document& document) {
    const AnkiFile file(document.text.substr(0, 8192));
    const auto has = [&](const char* key) { return file.headers.contains(key); };
    // A word file may have a comment such as `#tags: nouns`, but not on top of a table.
    return has("separator") || has("html") || has("columns") ||
           std::ranges::any_of(anki_column_keys, has) ||
           ((has("tags") || has("deck") || has("notetype")) &&
            holds_any_of(text::first_line(file.notes), "\t|;:,") && !holds(file.notes, " | "));
}

void read_anki(const Document& document, Tables& tables, char separator) {
    const AnkiFile file(document.text);
    tables.titles = file.titles;
    tables.start(Shape::cards).names = anki_column_names(file, separator);
    const bool is_html = file.setting("html") != "false";
    for_each_delimited_row(document, file.notes, separator, [&](const DelimitedRow& row) {
        const auto cloze = std::ranges::find_if(row.cells, has_cloze, &DelimitedCell::text);
        if (row.cells[0].text.starts_with('#') && !row.cells[0].is_quoted) {
            ++tables.unread[comments];
        } else if (cloze != row.cells.end()) {
            tables.refuse(row.line, cloze->text, "it is a cloze note");
        } else {
            Names fields;
            for (const DelimitedCell& cell : row.cells) {
                const std::string field =
                    replace_matches(cell.text, R"(\[sound:[^]]{0,300}\])"_regex);
                fields.push_back(is_html ? html_to_text(field) : on_one_line(field));
            }
            tables.add(row.line, row.place, LineViews(fields.begin(), fields.end()));
            tables.note(fields.size() > 1 ? LineFit::plain : LineFit::misfit);
        }
    });
}

bool is_marked_up(std::string_view line) {
    return holds(line, "\t") &&
           (looks_like(words::Junk::markup, line) || holds(line, "<br") || holds(line, "<img"));
}

Ways anki_ways(const Document& document) {
    const AnkiFile file(document.text);
    const LineViews lines = sample_lines({document.path, file.notes});
    // Older versions wrote no headers, and only their markup tells them from a word file.
    const bool is_known = document.options.format || claims_anki(document);
    const bool may_have_tabs =
        !document.options.separator || (document.separator() == "\t" && !document.options.skip);
    if (!is_known && (!may_have_tabs || std::ranges::none_of(lines, is_marked_up))) {
        return {};
    }
    const auto named = named_separator(document);
    const auto declared =
        named || !is_known ? named.value_or('\t') : declared_anki_separator(document, file);
    const auto is_in_use = [&](char sign) {
        return share_of(lines, [&](auto line) { return holds(line, {&sign, 1}); }) > 0.5;
    };
    // A spreadsheet saves with its own separator, and leaves the header as it was.
    Ways ways;
    const bool is_settled = named || (declared && is_in_use(*declared)) || !is_known;
    for (const char sign : std::string_view(is_settled ? "" : "\t|;:,")) {
        if (is_in_use(sign)) {
            ways.push_back(way_at(sign, ways.empty() ? Custom::common : Custom::rare, read_anki));
        }
    }
    if (declared || ways.empty()) {
        ways.push_back(way_at(declared.value_or('\t'),
                              is_known || named ? Custom::as_written : Custom::common, read_anki));
    }
    std::ranges::for_each(ways, [](Way& way) { way.how = "Anki notes"; });
    return ways;
}

} // namespace

Format anki_format() {
    return {.name = "anki",
            .description = messages::Text("format", "notes from Anki"),
            .is_plain = true,
            .claims = claims_anki,
            .ways = anki_ways};
}

} // namespace hangman::importer
