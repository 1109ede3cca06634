#include "importer/plain_signs.hpp"

#include "hangman/text/replace.hpp"
#include "importer/cell_text.hpp"
#include "importer/document.hpp"

namespace hangman::importer {
namespace {

const text::Regex& bar_between_words() {
    return R"((?<=[\w\x80-\xFF])\\?\|(?=[\w\x80-\xFF]))"_regex;
}

/// Whether most of the bars that touch two words stand in verbs. Otherwise they are separators.
bool has_bars_in_verbs(std::string_view text) {
    constexpr int enough_separators = 50;
    const auto& prefix = R"(\b(?i:ab|an|auf|aus|bei|ein|fern|fest|her|hin|los|mit|nach|statt|teil|)"
                         R"(um|vor|weg|weiter|zu|zur.{1,6}ck|zusammen){1,2}$)"_regex;
    int lead = 0;
    while (const auto bar = take(text, bar_between_words())) {
        lead += matches(bar.before, prefix) && matches(text, R"(^[a-z\x80-\xFF]{2,}n\b)"_regex)
                    ? 1
                    : -1;
        text = lead > -enough_separators ? text : "";
    }
    return lead > 0;
}

} // namespace

std::optional<std::string> with_plain_signs(std::string_view text) {
    // Nobody types a larger text, and copies of it would delay its refusal at a limit.
    constexpr std::size_t largest_typed = std::size_t{16} << 20;
    text = text.size() > largest_typed ? "" : text;
    std::optional<std::string> plain;
    if (holds(text, "|") && has_bars_in_verbs(text)) {
        text = *(plain = replace_matches(text, bar_between_words(), [](auto&) { return "·"; }));
    }
    return holds(text, "\u00A0") ? text::replace_all(text, "\u00A0", " ") : plain;
}

} // namespace hangman::importer
