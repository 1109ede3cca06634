// A spelling dictionary: a count, then `stem/FLAGS po:noun` on each line. Personal dictionaries
// are here too.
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
std::string_view without_data_fields(std::string_view line) {
    line = line.substr(0, std::min(line.find('\t'), line.find(" #")));
    for (auto at = line.find(':', 3); at != std::string_view::npos; at = line.find(':', at + 1)) {
        if (line[at - 3] == ' ') {
            return line.substr(0, at - 3);
        }
    }
    return line;
}

HunspellStem parse_stem(std::string_view line) {
    line = text::trim(without_data_fields(line));
    HunspellStem stem;
    for (; !line.empty() && line.front() != '/'; line.remove_prefix(1)) {
        line.remove_prefix(line.starts_with("\\/") ? 1 : 0);
        stem.word += line.front();
    }
    stem.flags = line.substr(line.empty() ? 0 : 1);
    stem.flags = stem.flags.substr(0, stem.flags.find(' '));
    return stem;
}

bool is_stem_count(std::string_view line) {
    return whole_number(line.substr(0, line.find_first_of(" \t"))).has_value();
}

/// Dictionaries put their licences where Hunspell reads no word: after a slash or an indent.
bool is_dictionary_comment(std::string_view line) {
    const std::string_view trimmed = text::trim(line);
    return trimmed.empty() || line.find_first_of("#/\t") == 0 ||
           (line.starts_with(' ') && text::any_char(parse_stem(trimmed).word, text::is_space));
}

bool claims_hunspell(const Document& document) {
    const std::string_view top = document.text.substr(0, 8192);
    const auto has_flags = [](std::string_view line) {
        return line.find('/') < line.find_first_of(" \t|");
    };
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
            std::string word;
            bool in_brackets = false;
            for (const char byte : line) {
                in_brackets = byte == '[' || (in_brackets && byte != ']');
                word.append(in_brackets || byte == ']' || byte == '=' ? 0 : 1, byte);
            }
            tables.add(number, {word});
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
        if (std::exchange(is_first, false) &&
            (is_stem_count(text::trim(line)) || line.starts_with(aspell_signature))) {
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
        .claims = claims_hunspell,
        .ways = [](const Document&) { return Ways{{read_hunspell}}; },
        .declared_encoding =
            [](const Document& document) { return AffixFile::beside(document.path).encoding(); }};
}

} // namespace hangman::importer
