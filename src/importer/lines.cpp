#include "importer/lines.hpp"

#include "hangman/text/utf8.hpp"
#include "hangman/words/pair.hpp"
#include "hangman/words/sections.hpp"
#include "hangman/words/word_list.hpp"
#include "importer/column_names.hpp"
#include "importer/headings.hpp"

#include <set>

namespace hangman::importer {
namespace {

/// A row such as `#,Word` is a header.
bool is_comment(std::string_view line) {
    return (line.starts_with('#') && line.find_first_of(",;\t") != 1) || line == "//" ||
           line.starts_with("// ");
}

/// Pieces with one kind of sign between them may be a list, or a table's row. Sentences repeat
/// their small words and have full stops.
LineFit fit_of_run(std::string_view line, const LineViews& pieces, std::u32string_view signs) {
    if (signs == run_spaces) {
        const bool is_like_prose =
            share_of(pieces, [](auto piece) { return holds_any_of(piece, ".!?"); }) > 0.01 ||
            (pieces.size() < 40 &&
             (std::set(pieces.begin(), pieces.end()).size() < pieces.size() ||
              share_of(pieces, [](auto piece) { return piece.size() <= 2; }) > 0.15));
        return pieces.size() < 8 || is_like_prose ? LineFit::misfit : LineFit::confirmed;
    }
    const bool has_two_signs = holds(line, ",") + holds(line, ";") + holds(line, "\t") > 1;
    // A program that saves a table puts no space after its commas.
    const bool is_typed =
        pieces.size() >= 8 && holds(line, ", ") && count_words(line) < 2 * pieces.size();
    return has_two_signs || (pieces.size() < 3 && !line.ends_with(',')) ? LineFit::misfit
           : is_typed                                                   ? LineFit::confirmed
                                                                        : LineFit::plain;
}

/// Any word with its meanings looks like a label and a run, unless the label is like `Week 1`.
LineFit fit_under(std::string_view label, LineFit of_run) {
    const bool names_list = is_numbered_section(text::trim(label)) || mentions(label, Role::word);
    return of_run == LineFit::misfit ? of_run : names_list ? LineFit::confirmed : LineFit::plain;
}

/// Splits a line whose sign leaves no doubt, as it has a space on each side and joins no title.
std::optional<words::Pair> split_gloss(std::string_view line) {
    const auto pair = words::split_pair(line);
    return pair &&
                   (pair->joiner <= words::Joiner::dash ||
                    (pair->joiner == words::Joiner::change_of_script && pair->word.size() > 2 &&
                     text::is_ascii(pair->word))) &&
                   pair->is_spaced && pair->sign().starts_with(' ') && !pair->is_like_title() &&
                   has_letter(pair->meaning) && !line.starts_with('#')
               ? pair
               : std::nullopt;
}

/// Splits `gato (cat)`, but not `Hund (m)` or `Alien (1979)`, whose brackets hold notes.
std::optional<words::Pair> split_brackets(std::string_view line) {
    const std::size_t at = holds(line, ") (") ? line.rfind(") (") + 1 : line.find(" (");
    const std::string_view inside =
        at < line.size() && line.ends_with(')') ? line.substr(at + 2, line.size() - at - 3) : "";
    return has_letter(inside) && !is_tag(inside) && !line.starts_with('#')
               ? std::optional(words::Pair{line.substr(0, at), inside})
               : std::nullopt;
}

using Split = std::optional<words::Pair> (*)(std::string_view line);

template <Split split>
void add_split_line(Tables& tables, std::size_t number, std::string_view line) {
    const auto pair = split(line);
    pair ? tables.add(number, {pair->word, pair->meaning})
         : add_word_file_line(tables, number, line);
}

} // namespace

LineAdder line_adder_for(const LineViews& lines) {
    const auto share_split = [&](Split split) {
        return share_of(lines, [&](std::string_view line) {
            return split(after_marker(line).value_or(line)).has_value();
        });
    };
    if (std::ranges::any_of(lines, [](auto line) { return holds_any_of(line, "\t|"); })) {
        return add_word_file_line;
    }
    return share_split(split_brackets) > 0.7 ? add_split_line<split_brackets>
           : share_split(split_gloss) > 0 && share_split(words::split_pair) < 0.5
               ? add_split_line<split_gloss>
               : add_word_file_line;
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
    LineViews sample;
    std::ranges::transform(words::even_sample(all.size(), 200), std::back_inserter(sample),
                           [&](std::size_t i) { return all[i]; });
    return sample;
}

LineViews split_run(std::string_view line, std::u32string_view signs) {
    LineViews pieces;
    while (!(line = text::trim(line)).empty()) {
        const std::size_t closing =
            line.starts_with('"') ? line.substr(0, words::longest_entry).find('"', 1) : 0;
        std::size_t size = closing == std::string_view::npos ? 0 : closing;
        std::string_view rest = line.substr(size);
        while (!rest.empty() && signs.find(text::next_char(rest)) == std::u32string_view::npos) {
            size = line.size() - rest.size();
        }
        if (const std::string_view piece = text::trim(line.substr(0, size)); !piece.empty()) {
            pieces.push_back(without_quotes(piece));
        }
        line = rest;
    }
    return pieces;
}

void RunSplitter::add(Tables& tables, std::size_t number, std::string_view line) {
    if (is_like_heading(line) && !holds(line, ",")) {
        last_size = 0;
        return tables.add(number, {line}, RowKind::typed);
    }
    if (is_prose(line) && split_run(line, signs).size() == 1) {
        tables.note(LineFit::misfit);
        return tables.add(number, {line}, RowKind::outside);
    }
    const std::size_t colon = line.find(':');
    const std::string_view label =
        colon < line.find(',') && has_letter(line.substr(0, colon)) ? line.substr(0, colon) : "";
    tables.add(number, {label}, RowKind::heading);
    line.remove_prefix(label.empty() ? 0 : colon + 1);
    // A run may end as a sentence does.
    line.remove_suffix(holds(line, ",") && line.find('.') + 1 == line.size() ? 1 : 0);
    const LineViews pieces = split_run(line, signs);
    if (Table& table = tables.all.back();
        pieces.size() > 2 && table.rows() > 0 && table.line(table.rows() - 1) == caption) {
        table.set_kind(table.rows() - 1, RowKind::outside);
    }
    const bool is_in_run = std::exchange(runs_on, line.ends_with(',')) || runs_on;
    const bool is_caption = !is_in_run && label.empty() && pieces.size() == 1 &&
                            (starts_with_capital(line) || count_words(line) > 1);
    caption = is_caption ? std::optional(number) : std::nullopt;
    const bool is_like_row = std::exchange(last_size, pieces.size()) == pieces.size() && !runs_on;
    const LineFit own = fit_of_run(line, pieces, signs);
    const LineFit fit = !label.empty()        ? fit_under(label, own)
                        : !is_like_row        ? own
                        : pieces.size() < 8   ? LineFit::misfit
                        : signs == run_commas ? std::min(own, LineFit::plain)
                                              : own;
    for (const std::string_view piece : pieces) {
        tables.add(number, {piece});
        tables.note(fit);
    }
}

std::vector<std::u32string_view> run_signs_for(const LineViews& lines) {
    std::size_t by_commas = 0;
    std::size_t by_spaces = 0;
    for (const std::string_view line : lines) {
        by_commas += split_run(line, run_commas).size() + (line.ends_with(',') ? 2 : 0);
        by_spaces += split_run(line, run_spaces).size();
    }
    std::vector<std::u32string_view> found;
    if (by_commas > 2 * lines.size()) {
        found.emplace_back(run_commas);
    }
    if (by_spaces > 4 * by_commas) {
        found.emplace_back(run_spaces);
    }
    return found;
}

} // namespace hangman::importer
