// A spelling dictionary: a count, then `stem/FLAGS po:noun` on each line. Personal dictionaries
// are here too.
#include "hangman/text/replace.hpp"
#include "hangman/text/utf8.hpp"
#include "importer/affix_file.hpp"
#include "importer/lines.hpp"

namespace hangman::importer {
namespace {

constexpr std::string_view office_signature = "OOoUserDict";
constexpr std::string_view aspell_signature = "personal_ws-";
constexpr std::string_view misspelling = "it is marked as a misspelling";

struct HunspellStem {
    std::string word;
    std::string_view flags;
};

/// Data fields start at a tab, or at a space before a two-letter name and a colon.
HunspellStem parse_stem(std::string_view line) {
    line = text::trim(search(line, R"(\t| #| ..:|$)"_regex).before);
    const auto flags = search(line, R"((?<!\\)/([^ ]*)|$)"_regex);
    return {text::replace_all(flags.before, "\\/", "/"), flags[1]};
}

/// Dictionaries put their licences where Hunspell reads no word: after a slash or an indent.
bool is_dictionary_comment(std::string_view line) {
    const std::string_view trimmed = text::trim(line);
    return trimmed.empty() || line.find_first_of("#/\t") == 0 ||
           (line.starts_with(' ') && text::any_char(parse_stem(trimmed).word, text::is_space));
}

bool claims_hunspell(const Document& document) {
    const std::string_view top = document.text.substr(0, 8192);
    const auto has_flags = [](auto line) { return matches(line, "^[^ \t|/]*/"_regex); };
    return top.starts_with(office_signature) || top.starts_with(aspell_signature) ||
           (whole_number(text::trim(text::first_line(top))) &&
            share_of(sample_lines({document.path, top}), has_flags) > 0.2);
}

/// LibreOffice writes no flags. `=` marks where a word may break, and `[..]` how it then changes.
void read_office_dictionary(const Document& document, Tables& tables) {
    bool in_header = true;
    bool lists_misspellings = false;
    for_each_line(document, [&](std::size_t number, std::string_view line) {
        if (in_header) {
            in_header = line != "---";
            lists_misspellings = lists_misspellings || line == "type: negative";
            ++tables.titles;
        } else if (lists_misspellings) {
            tables.refuse(number, line.substr(0, line.find("==")), misspelling);
        } else if (line.starts_with('#')) {
            ++tables.unread[comments];
        } else {
            tables.add(number, {replace_matches(line, R"(\[[^]]*+\]?|[]=])"_regex)});
        }
    });
}

void read_hunspell(const Document& document, Tables& tables) {
    tables.start_for_lines(Shape::entries);
    if (document.text.starts_with(office_signature)) {
        read_office_dictionary(document, tables);
        return;
    }
    const AffixFile affixes = AffixFile::beside(document.path);
    bool is_first = true;
    std::string_view rest = document.text;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        const std::string_view line = take_line(rest);
        if (is_dictionary_comment(line)) {
            add_word_file_line(tables, number, text::trim(line).empty() ? "" : "#");
            continue;
        }
        const HunspellStem stem = parse_stem(line);
        const StemUse use =
            line.starts_with('*') ? StemUse::misspelling : affixes.use_of(stem.flags);
        if (std::exchange(is_first, false) && (matches(text::trim(line), R"(^\d+(?:\s|$))"_regex) ||
                                               line.starts_with(aspell_signature))) {
            ++tables.titles;
        } else if (use == StemUse::misspelling) {
            tables.refuse(number, stem.word, misspelling);
        } else if (use == StemUse::withheld) {
            // They are not named, as some are slurs. An unmarked twin has its own line.
            ++tables.unread["stem(s) marked as part of a word or as not to be suggested"];
        } else {
            tables.add(number, {stem.word});
        }
    }
}

} // namespace

Format hunspell_format() {
    return {
        .name = "hunspell",
        .description = messages::Text("format", "a Hunspell dictionary"),
        .extensions = {".dic"},
        .options = {},
        .claims = claims_hunspell,
        .ways = [](const Document&) { return Ways{{read_hunspell}}; },
        .declared_encoding =
            [](const Document& document) { return AffixFile::beside(document.path).encoding(); }};
}

} // namespace hangman::importer
