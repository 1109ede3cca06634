#include "importer/lines.hpp"

#include "hangman/words/pair.hpp"
#include "hangman/words/sections.hpp"
#include "hangman/words/word_list.hpp"
#include "importer/headings.hpp"

namespace hangman::importer {
namespace {

/// A row such as `#,Word` is a header.
bool is_comment(std::string_view line) {
    return (line.starts_with('#') && line.find_first_of(",;\t") != 1) || line.starts_with("//");
}

/// Splits a line whose sign leaves no doubt, as it has a space on each side and joins no title.
std::optional<words::Pair> split_gloss(std::string_view line) {
    const auto pair = words::split_pair(line);
    return pair &&
                   (pair->joiner <= words::Joiner::dash ||
                    (pair->joiner == words::Joiner::change_of_script && pair->word.size() > 2 &&
                     text::is_ascii(pair->word))) &&
                   pair->is_spaced && pair->sign().starts_with(' ') && !pair->is_like_title() &&
                   (has_letter(pair->meaning) || pair->joiner == words::Joiner::equals) &&
                   !line.starts_with('#') && words::end_of_word(line) > pair->word.size()
               ? pair
               : std::nullopt;
}

/// Among single words, `cat: a pet` is no title either. `Bonus: cat` may be a label and its word.
std::optional<words::Pair> split_gloss_or_colon(std::string_view line) {
    const auto pair = words::split_pair(line, words::Joiner::colon);
    const bool is_clue =
        pair && pair->is_spaced && !starts_with_capital(line) && !holds_any_of(pair->word, " #");
    return is_clue ? pair : split_gloss(line);
}

/// Splits `gato (cat)` or `gato "cat"`, but not `Alien (1979)`, whose brackets hold a note.
std::optional<words::Pair> split_brackets(std::string_view line) {
    const auto pair = split_enclosure(line);
    if (!pair || !pair->word.ends_with(' ') || !has_letter(pair->meaning) ||
        line.starts_with('#')) {
        return std::nullopt;
    }
    // Square brackets may hold a pronunciation, quotes a clue that has its own sign before it, and
    // stars the word itself.
    const bool is_clue = line.ends_with(')') || (without_remarks(line) == line &&
                                                 !holds_any_of(line, "*_") && !has_firm_sign(line));
    return is_clue ? std::optional(words::Pair{text::trim(pair->word), pair->meaning})
                   : std::nullopt;
}

/// Among lines with tabs, a wide gap is a tab that an editor has replaced.
std::optional<words::Pair> split_gap(std::string_view line) {
    return holds_any_of(line, "\t|#") ? std::nullopt
                                      : words::split_pair(line, words::Joiner::wide_gap);
}

} // namespace

bool have_tabs(const LineViews& lines) {
    return share_of(lines, [](auto line) { return holds(line, "\t"); }) > 0.7;
}

LineAdder line_adder_for(const LineViews& lines) {
    const auto share_split = [&](LineAdder::Split split) {
        return share_of(lines, [&](std::string_view line) {
            const auto pair = split(without_marker(line));
            // `Hund (m)` is no sign of a list of pairs, but in one, `yo (I)` is a pair too.
            return pair && (split != split_brackets || !is_tag(pair->meaning));
        });
    };
    if (std::ranges::any_of(lines, [](auto line) { return holds_any_of(line, "\t|"); })) {
        return {have_tabs(lines) ? split_gap : nullptr};
    }
    const auto is_phrase_alone = [](std::string_view line) {
        return holds(without_marker(line), " ") && !words::split_pair(line);
    };
    return {share_split(split_brackets) > 0.7        ? split_brackets
            : share_split(words::split_pair) >= 0.5  ? nullptr
            : share_of(lines, is_phrase_alone) < 0.1 ? split_gloss_or_colon
                                                     : split_gloss};
}

void LineAdder::operator()(Tables& tables, std::size_t number, std::string_view line) const {
    const auto pair = pair_in(line);
    pair ? tables.add(number, {pair->word, pair->meaning})
         : add_word_file_line(tables, number, line);
}

std::size_t indent_of(std::string_view text, std::string_view line) {
    const std::string_view above(text.data(), line.data());
    return above.size() - (above.find_last_not_of(" \t") + 1) + (above.ends_with('\t') ? 1 : 0);
}

void add_word_file_line(Tables& tables, std::size_t number, std::string_view line) {
    if (!line.starts_with('#')) {
        const std::size_t end = words::end_of_word(line);
        const bool has_clue = end < line.size() && line[end] != '#';
        tables.add(number, {line.substr(0, end), has_clue ? line.substr(end + 1) : ""});
    } else if (const auto heading = heading_in(words::parse_line(line))) {
        tables.add(number, {*heading}, RowKind::heading);
    } else {
        ++tables.unread[comments];
    }
}

bool add_remark(Tables& tables, std::size_t number, std::string_view line) {
    if (is_rule(line)) {
        tables.add(number, {line}, RowKind::rule);
    } else if (is_comment(line)) {
        add_word_file_line(tables, number, line.starts_with('#') ? line : "#");
    } else {
        return false;
    }
    return true;
}

LineViews sample_lines(const Document& document) {
    LineViews all;
    for_each_line(document, [&](std::size_t number, std::string_view line) {
        if (number > document.options.skip.value_or(0) && !is_comment(line) && !is_rule(line) &&
            !is_like_heading(line)) {
            all.push_back(line);
        }
    });
    return mapped<std::string_view>(words::even_sample(all.size(), 200),
                                    [&](std::size_t i) { return all[i]; });
}

} // namespace hangman::importer
