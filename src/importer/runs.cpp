#include "importer/runs.hpp"

#include "hangman/text/utf8.hpp"
#include "hangman/words/grammar.hpp"
#include "importer/column_names.hpp"
#include "importer/frame.hpp"
#include "importer/headings.hpp"

#include <set>

namespace hangman::importer {
namespace {

/// Sentences repeat their small words and have full stops.
bool is_like_prose(const LineViews& words) {
    return share_of(words, [](auto word) { return holds_any_of(word, ".!?"); }) > 0.01 ||
           (words.size() < 40 &&
            (std::set(words.begin(), words.end()).size() < words.size() ||
             share_of(words, [](auto word) { return word.size() <= 2; }) > 0.15));
}

/// Pieces with one kind of sign between them may be a list, or a table's row. A few words with
/// spaces between them are a phrase, unless `may_be_short`.
LineFit fit_of_run(std::string_view line, const LineViews& pieces, std::u32string_view signs,
                   bool may_be_short) {
    if (signs == run_spaces) {
        const bool is_short_run = may_be_short && pieces.size() > 2 && !starts_with_capital(line) &&
                                  !holds(line, "(") && !words::split_pair(line);
        return is_like_prose(pieces) ? LineFit::misfit
               : pieces.size() >= 8  ? LineFit::confirmed
               : is_short_run        ? LineFit::plain
                                     : LineFit::misfit;
    }
    const bool has_clue = holds_any_of(line, "\t|") ||
                          (pieces.size() < 12 && std::ranges::any_of(pieces, has_firm_sign));
    const bool has_two_signs = holds(line, ",") + holds(line, ";") + has_clue > 1;
    // A program that saves a table puts no space after its commas.
    const bool is_typed =
        pieces.size() >= 8 && holds(line, ", ") && count_words(line) < 2 * pieces.size();
    const bool has_grammar =
        pieces.size() > 1 && pieces.size() < 8 && is_grammar_of(pieces[0], pieces.back());
    return has_two_signs || has_grammar || (pieces.size() < 3 && !line.ends_with(','))
               ? LineFit::misfit
           : is_typed ? LineFit::confirmed
                      : LineFit::plain;
}

/// Returns the best fit of a line with as many pieces as the last, which may be a table's row.
LineFit fit_of_row(const LineViews& pieces, std::u32string_view signs) {
    return pieces.size() < 8     ? LineFit::misfit
           : signs == run_commas ? LineFit::plain
                                 : LineFit::confirmed;
}

/// Any word with its meanings looks like a label and a run, unless the label is like `Week 1`.
LineFit fit_under(std::string_view label, LineFit of_run) {
    const bool names_list = is_numbered_section(text::trim(label)) || mentions(label, Role::word);
    return of_run == LineFit::misfit ? of_run : names_list ? LineFit::confirmed : LineFit::plain;
}

/// Returns the table's last row if that is a heading.
std::optional<std::size_t> last_heading(const Table& table) {
    const std::size_t last = table.rows() - 1;
    return table.rows() > 0 && table.is_heading(last) ? std::optional(last) : std::nullopt;
}

/// Splits a line at the signs. One that lacks them is split at any other sign that it has between
/// spaces four times or more, as in `cat / dog / emu / fox / gnu`. A row of dots is no such sign.
LineViews pieces_of(std::string_view line, std::u32string_view signs) {
    LineViews pieces = split_run(line, signs);
    const LineViews words = split_run(pieces.size() == 1 ? line : "", run_spaces);
    const auto sign = std::ranges::find_if_not(
        words, [](std::string_view word) { return text::any_char(word, text::is_cell); });
    if (sign != words.end() && std::ranges::count(words, *sign) >= 4 && sign[1] != *sign) {
        pieces.clear();
        for (const std::string_view word : words) {
            if (word == *sign) {
                pieces.push_back(text::trim({line.data(), word.data()}));
                line = {word.data() + word.size(), line.data() + line.size()};
            }
        }
        pieces.push_back(text::trim(line));
    }
    return pieces;
}

/// A run may end as a sentence does, in `duck and hen` or `duck, and hen`. Among other phrases,
/// `fish and chips` is one too.
void split_last_piece(LineViews& pieces) {
    const std::string_view last = pieces.size() > 2 ? pieces.back() : "";
    const std::size_t at = last.find(" and ");
    if (last.starts_with("and ")) {
        pieces.back().remove_prefix(4);
    } else if (at < last.size() &&
               std::ranges::count_if(pieces, [](auto piece) { return holds(piece, " "); }) == 1) {
        pieces.back() = last.substr(0, at);
        pieces.push_back(last.substr(at + 5));
    }
}

/// A run that was typed, or copied out of code, may have lost one quote of a pair. After a digit, a
/// quote stands for inches.
std::string_view without_lone_quote(std::string_view piece) {
    const bool is_at_end =
        piece.size() > 1 && piece.ends_with('"') && !is_ascii_digit(piece[piece.size() - 2]);
    return (is_at_end || piece.starts_with('"')) && piece.find('"') == piece.rfind('"')
               ? piece.substr(is_at_end ? 0 : 1, piece.size() - 1)
               : piece;
}

} // namespace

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

RunSplitter::RunSplitter(std::u32string_view split_at, const LineViews& lines) : signs(split_at) {
    constexpr std::size_t most_in_caption = 5;
    for (const std::string_view line : lines) {
        has_long_runs |= split_run(line, run_commas).size() > 5;
        if (!starts_with_capital(line)) {
            const LineViews words = split_run(line.substr(0, words::longest_entry), run_spaces);
            has_sayings |= is_like_prose(words);
            longest_caption = std::clamp(words.size() / 2, longest_caption, most_in_caption);
        }
    }
}

void RunSplitter::set_captions_aside(Table& table) {
    constexpr std::size_t title_and_heading = 2;
    for (std::size_t row = table.rows() > title_and_heading ? table.rows() - 1 : 0;
         row < table.rows(); ++row) {
        if (has(captions, table.line(row))) {
            table.set_kind(row, RowKind::outside);
        }
    }
    captions.clear();
}

LineFit RunSplitter::fit_below(const Table& table, bool has_label, std::string_view line,
                               const LineViews& pieces) {
    const auto heading = last_heading(table);
    const bool is_like_row = std::exchange(last_size, pieces.size()) == pieces.size() && !runs_on;
    if (!heading) {
        const LineFit own = fit_of_run(line, pieces, signs, false);
        return is_like_row ? std::min(own, fit_of_row(pieces, signs)) : own;
    }
    // Below a word file's `##`, or after a label that may be a word, a few words are a phrase.
    const std::string_view name = table.text(*heading);
    const bool opens_list =
        has_label ? is_numbered_section(name) : table.kind(*heading) == RowKind::typed;
    const LineFit own = fit_of_run(line, pieces, signs, opens_list && !has_sayings);
    return has_label ? fit_under(name, own) : own;
}

void RunSplitter::add(Tables& tables, std::size_t number, std::string_view line) {
    // A line with a run's sign has words, which must not be lost in a heading.
    if (is_like_heading(line) && !holds_any_of(line, ",;\t")) {
        return tables.add(number, {line}, RowKind::typed);
    }
    if (tables.may_have_remarks() && is_prose(line) && pieces_of(line, signs).size() == 1) {
        tables.note(LineFit::misfit);
        return tables.add(number, {line}, RowKind::outside);
    }
    const bool is_greeting =
        has_long_runs && !runs_on && line.find(',') + 1 == line.size() && count_words(line) > 1;
    if (tables.may_have_remarks() && (is_greeting || (is_form_line(line) && holds(line, "___")))) {
        return tables.add(number, {line}, RowKind::outside);
    }
    line = without_marker(line);
    const std::size_t colon = line.find(':');
    const std::string_view label =
        colon < line.find(',') && has_letter(line.substr(0, colon)) ? line.substr(0, colon) : "";
    tables.add(number, {label}, RowKind::heading);
    const auto heading = last_heading(tables.all.back());
    const bool has_label = heading && tables.all.back().line(*heading) == number;
    line.remove_prefix(label.empty() ? 0 : colon + 1);
    // A run may end as a sentence does.
    line.remove_suffix(holds(line, ",") && line.find('.') + 1 == line.size() ? 1 : 0);
    const bool is_whole = tables.may_have_remarks() && !has_label && starts_with_capital(line) &&
                          count_words(line) <= longest_caption;
    LineViews pieces = pieces_of(line, is_whole ? run_commas : signs);
    split_last_piece(pieces);
    if (pieces.size() > 2) {
        set_captions_aside(tables.all.back());
    }
    const bool is_in_run = std::exchange(runs_on, line.ends_with(',')) || runs_on;
    const bool is_caption = tables.may_have_remarks() && !is_in_run && !has_label &&
                            pieces.size() == 1 &&
                            (starts_with_capital(line) || count_words(line) > 1);
    if (is_caption) {
        captions.push_back(number);
    }
    const LineFit fit = fit_below(tables.all.back(), has_label, line, pieces);
    for (const std::string_view piece : pieces) {
        tables.add(number, {without_lone_quote(piece)});
        tables.note(fit);
    }
}

std::vector<std::u32string_view> run_signs_for(const LineViews& lines) {
    std::size_t by_commas = 0;
    std::size_t by_spaces = 0;
    for (const std::string_view line : lines) {
        by_commas += pieces_of(line, run_commas).size() + (line.ends_with(',') ? 2 : 0);
        by_spaces += split_run(line, run_spaces).size();
    }
    std::vector<std::u32string_view> found;
    if (by_commas > 2 * lines.size()) {
        found.emplace_back(run_commas);
    }
    // One line of four words is likelier a title, and so are three words with a capital.
    const std::size_t fewest = share_of(lines, starts_with_capital) < 0.5 ? 3 : 4;
    if (by_spaces > 4 && by_spaces >= fewest * by_commas) {
        found.emplace_back(run_spaces);
    }
    return found;
}

} // namespace hangman::importer
