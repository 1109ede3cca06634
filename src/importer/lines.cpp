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

void add_bracketed_line(Tables& tables, std::size_t number, std::string_view line) {
    const auto pair = split_brackets(line);
    pair ? tables.add(number, {pair->word, pair->meaning})
         : add_word_file_line(tables, number, line);
}

} // namespace

std::optional<words::Pair> split_stray(std::string_view line, Gaps gaps) {
    using enum words::Joiner;
    const auto pair = words::split_pair(line);
    if (!pair || !pair->sign().starts_with(' ') || pair->is_like_title() ||
        !(has_letter(pair->meaning) || pair->joiner == equals)) {
        return std::nullopt;
    }
    const bool is_sure =
        pair->joiner <= dash || (pair->joiner == colon && !starts_with_capital(pair->meaning)) ||
        (pair->joiner == change_of_script && pair->word.size() > 2 && text::is_ascii(pair->word));
    return (is_sure && pair->is_spaced) || (pair->joiner == wide_gap && gaps == Gaps::lost_tabs)
               ? pair
               : std::nullopt;
}

LineAdder line_adder_for(const LineViews& lines) {
    // `Hund (m)` is no sign of a list of pairs, but in one, `yo (I)` is a pair too.
    const auto has_clue = [](std::string_view line) {
        const auto pair = split_brackets(without_marker(line));
        return pair && !is_tag(pair->meaning);
    };
    const bool has_own_sign =
        std::ranges::any_of(lines, [](auto line) { return holds_any_of(line, "\t|"); });
    return !has_own_sign && share_of(lines, has_clue) > 0.7 ? add_bracketed_line
                                                            : add_word_file_line;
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
