#include "importer/frame.hpp"

#include "hangman/words/word_list.hpp"
#include "importer/cell_text.hpp"
#include "importer/column_names.hpp"
#include "importer/runs.hpp"
#include "importer/weights.hpp"

#include <set>

namespace hangman::importer {
namespace {

constexpr std::size_t most_rows_of_paragraph = 3;
constexpr std::size_t most_rows_of_frame = 12;

bool has_link(std::string_view text) {
    return holds(text, "://") || text.starts_with("www.");
}

/// A phrase may well be an entry, so a short one needs a capital, a sign or a number too. A
/// signature is known by the line above it, such as `Kind regards,`.
bool is_wordy(const Table& table, std::size_t row) {
    const std::string_view text = table.text(row);
    const std::size_t most_words = holds_any_of(text, ".:0123456789") ? 2
                                   : words::is_title_case(text)       ? 4
                                   : starts_with_capital(text)        ? 3
                                                                      : 5;
    return table.has_one_cell(row) &&
           (count_words(text) > most_words || text.ends_with(',') || has_link(text) ||
            matches(text, R"(!|___|\w@\w+\.\w)"_regex) ||
            (row > 0 && !table.follows_gap(row) && table.text(row - 1).ends_with(',')));
}

/// Whether it is like the last row of a sheet that counts its words.
bool is_total(std::string_view row) {
    return matches(row, R"(^(?=.*\d)[\d\s,;:|]*+(?:Total|TOTAL)(?: [Ww]ords)?[\d\s,;:|]*+$)"_regex);
}

/// Says which of a row's word and clue start with a capital, and which are all in capitals.
using Capitals = std::array<bool, 4>;

Capitals capitals_of(const Table& table, std::size_t row) {
    const std::string_view word = table.cell(row, 0).substr(0, 100);
    const std::string_view clue = table.cell(row, 1).substr(0, 100);
    return {starts_with_capital(word), text::upper(word) == word, starts_with_capital(clue),
            text::upper(clue) == clue};
}

/// Whether it is a title such as `French - food and drink`, which was split as the entries were.
/// One sign alone may be chance, and `English - French` is a header.
bool is_split_title(const Table& table, std::size_t row, const std::set<Capitals>& of_entries) {
    if (!table.is_split_at_sign || table.width(row) < 2 || !starts_with_capital(table.text(row))) {
        return false;
    }
    const std::string_view clue = table.cell(row, 1);
    const int signs = (count_words(clue) < 4) + mentions(clue, Role::word) +
                      !of_entries.contains(capitals_of(table, row));
    return signs > 1 &&
           (role_of(table.cell(row, 0)) == Role::unknown || role_of(clue) == Role::unknown);
}

/// `row_at(i)` is the row that is `i` rows in from that end of the table. The list starts with the
/// first paragraph of several rows that is long, or not all wordy. Where several rows before that
/// are not wordy either, each entry is a paragraph, and no frame can be told.
void mark_end(Table& table, const std::set<Capitals>& of_entries, const auto& row_at) {
    std::size_t frame = 0;
    bool is_aside = true;
    for (std::size_t i = 0, start = 0, others = 0;
         i < std::min(table.rows(), most_rows_of_frame) && others <= most_rows_of_paragraph; ++i) {
        const std::size_t row = row_at(i);
        is_aside = is_aside && table.kind(row) != RowKind::heading &&
                   (is_wordy(table, row) || (i == start && is_split_title(table, row, of_entries)));
        if (i - start >= (is_aside ? most_rows_of_paragraph : 1)) {
            while (frame-- > 0) {
                const RowKind kind = table.kind(row_at(frame));
                table.set_kind(row_at(frame), kind == RowKind::cells ? RowKind::outside : kind);
            }
            return;
        }
        others += !is_aside;
        // A greeting or a farewell needs no empty line to stand apart.
        const bool greets =
            is_aside && table.text(row).ends_with(',') && count_words(table.text(row)) > 1;
        if (i + 1 < table.rows() && (greets || table.follows_gap(std::max(row, row_at(i + 1))))) {
            start = i + 1;
            frame = std::exchange(is_aside, true) ? start : frame;
        }
    }
}

} // namespace

bool is_form_line(std::string_view line) {
    const auto& label =
        R"(^(?:(?:Name|Date|Nombre|Fecha|Nom|Datum|(?:Parent )?Signature) ?(?:___|:\s*\S)|)"
        R"((?:Class|Teacher|Student|Directions|Instructions|Homework|Note|Score|Test [Dd]ate|)"
        R"(Nota|Klasse) ?:\s*\S))"_regex;
    return holds_any_of(line.substr(0, 20), ":_") && starts_with_capital(line) &&
           matches(line, label);
}

bool is_source_or_page(std::string_view line) {
    const LineViews parts = split_run(line.substr(0, 40), U" ");
    const bool counts_pages =
        parts.size() == 4 && text::whole_number(parts[1]) && text::whole_number(parts[3]) &&
        holds(" / of von de sur di van av af z из ", ' ' + std::string(parts[2]) + ' ');
    return counts_pages || line.starts_with("©") || holds(line, " © ") ||
           has_link(line.substr(0, line.find(' ')));
}

bool is_from_margin(std::string_view line) {
    return is_source_or_page(line) || is_form_line(line) || is_date(line) || has_link(line);
}

void mark_frame(Table& table) {
    const std::size_t rows = table.rows();
    for (std::size_t i = 0; i < std::min(rows, most_rows_of_frame); ++i) {
        for (const std::size_t row : {i, rows - 1 - i}) {
            const std::string_view text = table.text(row);
            // The names in a header may have colons too.
            const bool is_form =
                is_form_line(text) && (table.has_one_cell(row) || !mentions(text, Role::word));
            if (table.kind(row) == RowKind::cells &&
                (is_form || (row + 1 == rows && !table.has_one_cell(row) && is_total(text)))) {
                table.set_kind(row, RowKind::outside);
            }
        }
    }

    // The frame may be much of a short file, so the entries are judged by the middle half.
    const auto sample = words::even_sample(rows / 2, 100);
    std::set<Capitals> capitals;
    std::size_t phrases = 0;
    for (const std::size_t i : sample) {
        const std::size_t row = rows / 4 + i;
        capitals.insert(capitals_of(table, row));
        phrases +=
            is_wordy(table, row) || (table.has_one_cell(row) && count_words(table.text(row)) > 2);
    }
    if (share(phrases, sample.size()) <= weight::wordy_entries) {
        mark_end(table, capitals, std::identity());
        mark_end(table, capitals, [&](std::size_t i) { return rows - 1 - i; });
    }
}

} // namespace hangman::importer
