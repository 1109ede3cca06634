// A spelling dictionary: a count, then `stem/FLAGS po:noun` on each line.
#include "hangman/importer/affix_file.hpp"
#include "hangman/importer/format.hpp"
#include "hangman/text/unicode.hpp"

namespace hangman::importer {
namespace {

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
    for (; !line.empty() && (line.front() != '/' || stem.word.empty()); line.remove_prefix(1)) {
        line.remove_prefix(line.starts_with("\\/") ? 1 : 0);
        stem.word += line.front();
    }
    stem.flags = line.substr(line.empty() ? 0 : 1);
    stem.flags = stem.flags.substr(0, stem.flags.find(' '));
    return stem;
}

bool is_stem_count(std::string_view line) {
    line = text::trim(line);
    return whole_number(line.substr(0, line.find_first_of(" \t"))).has_value();
}

Fit fit_hunspell(const Sample& sample) {
    if (sample.lines.size() < 3 || !whole_number(sample.lines.front())) {
        return Fit::no;
    }
    const std::size_t flagged = sample.count(
        [](std::string_view line) { return line.find('/') < line.find_first_of(" \t|"); });
    if (flagged < 2 || flagged * 5 < sample.lines.size()) {
        return Fit::no;
    }
    return is_most(flagged, sample.lines.size() - 1) ? Fit::sure : Fit::possible;
}

void read_hunspell(const Document& document, Reading& reading) {
    const AffixFile affixes = AffixFile::beside(document.path);
    bool is_first = true;
    // LibreOffice's personal dictionaries have a header that ends in `---`.
    bool in_header = document.text.starts_with("OOoUserDict");
    for_each_line(document, reading, [&](std::size_t number, std::string_view line) {
        // Dictionaries indent their licences, as Hunspell reads no word there.
        if (line.starts_with('#') || line.starts_with('\t') || text::trim(line).empty()) {
            return;
        }
        const HunspellStem stem = parse_stem(line);
        if (in_header || (std::exchange(is_first, false) && is_stem_count(line))) {
            in_header = in_header && line != "---";
            ++reading.skipped;
        } else if (line.starts_with('*') || affixes.forbids(stem.flags)) {
            reading.refuse(number, stem.word, "it is marked as a misspelling");
        } else {
            reading.add(number, stem.word);
        }
    });
}

} // namespace

Format hunspell_format() {
    return {.name = "hunspell",
            .description = "a Hunspell dictionary",
            .extensions = {".dic"},
            .fit = fit_hunspell,
            .read = read_hunspell,
            .declared_encoding = [](const os::Path& path, std::string_view) {
                return AffixFile::beside(path).encoding();
            }};
}

} // namespace hangman::importer
