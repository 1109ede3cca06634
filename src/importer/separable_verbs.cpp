#include "importer/separable_verbs.hpp"

#include "importer/cell_text.hpp"

namespace hangman::importer {
namespace {

bool names_bar_as_separator(const Document& document) {
    return document.separator() == "|" ||
           matches(document.text, R"((?i)^(?:sep=|#separator:)(?:pipe|\|))"_regex);
}

/// A list of particles may have `auf|aufstehen`, which is a pair.
bool is_in_verb(const text::RegexMatch& bar) {
    const auto particle = search(
        bar.before, R"(\b(?i:ab|an|auf|aus|bei|ein|fern|fest|her|hin|los|mit|nach|statt|teil|)"
                    R"(um|vor|weg|weiter|zu|zur.{1,6}ck|zusammen){1,2}$)"_regex);
    return particle && starts_with_verb(bar.after) && !bar.after.starts_with(particle[0]);
}

} // namespace

bool starts_with_verb(std::string_view text) {
    return matches(text, R"(^(?:[a-z\x80-\xFF]{4,}n|tun|sein)\b)"_regex);
}

std::optional<std::string> with_dots_in_verbs(const Document& document) {
    if (!holds(document.text, "|") || names_bar_as_separator(document)) {
        return std::nullopt;
    }
    constexpr int enough_separators = 50;
    const auto& bar = R"((?<=[\w\x80-\xFF])\\?\|(?=[\w\x80-\xFF]))"_regex;
    int lead = 0;
    for (auto found = search(document.text, bar); found && lead > -enough_separators;
         found = search(found.after, bar)) {
        lead += is_in_verb(found) ? 1 : -1;
    }
    const auto dot = [](const text::RegexMatch& found) {
        return std::string(starts_with_verb(found.after) ? "·" : found[0]);
    };
    return lead > 0 ? std::optional(replace_matches(document.text, bar, dot)) : std::nullopt;
}

} // namespace hangman::importer
