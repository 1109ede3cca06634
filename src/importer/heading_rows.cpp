#include "importer/heading_rows.hpp"

#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"
#include "importer/column_names.hpp"
#include "importer/headings.hpp"
#include "importer/weights.hpp"

#include <set>

namespace hangman::importer {
namespace {

constexpr std::size_t most_titles = 2;

using RowList = std::vector<std::size_t>;

/// Whether the row is near the top, and is marked as a header is or has a column's name.
bool is_like_header(const Table& table, std::size_t row) {
    return row < most_titles && !table.has_one_cell(row) &&
           (has(table.marked_rows, row) || std::ranges::any_of(table.cells(row), [](auto& cell) {
                return role_of(cell) != Role::unknown;
            }));
}

/// The header of a single column is neither a heading nor an entry, so the list starts below it.
std::size_t first_row(const Table& table) {
    return table.shape == Shape::grid && table.columns() == 1 && table.rows() > 0 &&
           is_same_name(table.text(0), "word");
}

bool opens_block(const Table& table, std::size_t row) {
    return row == 0 || (row == 1 && first_row(table) == 1) || table.follows_gap(row) ||
           table.kind(row) == RowKind::outside || table.kind(row - 1) == RowKind::title ||
           table.kind(row - 1) == RowKind::rule;
}

/// Whether it is a paragraph of its own, above one of three rows or more.
bool is_set_off(const Table& table, std::size_t row) {
    return opens_block(table, row) && row + 3 < table.rows() && table.follows_gap(row + 1) &&
           table.place(row + 3) == table.place(row + 1) + 2;
}

HeadingStyle style_of_row(const Table& table, std::size_t row) {
    const bool is_outside = table.kind(row) == RowKind::outside;
    if ((!is_outside && table.kind(row) != RowKind::cells) || !table.has_one_cell(row)) {
        return HeadingStyle::none;
    }
    const std::string_view text = table.written(row, table.width(row) - 1, most_columns);
    const HeadingStyle style = style_of(text::trim(text));
    // The first heading follows no gap if it follows the header, but the others do.
    const bool opens_list = is_like_header(table, row - 1) &&
                            table.place(table.rows() - 1) - table.place(row) >= table.rows() - row;
    const bool is_over_pairs = table.columns() > 1 && row + 1 < table.rows() &&
                               !table.has_one_cell(row + 1) &&
                               (starts_with_capital(after_picture(text)) || opens_list ||
                                (is_ascii_digit(text[0]) && count_words(text) > 1));
    // An item that opens a block is an entry like the others, whatever capitals it has.
    const bool is_over_block =
        opens_block(table, row) && row + 1 < table.rows() &&
        (is_outside ||
         (row < table.first_item && (!table.follows_gap(row + 1) || is_set_off(table, row))));
    if (style != HeadingStyle::none || !(is_over_pairs || is_over_block)) {
        return style;
    }
    if (table.kind(row + 1) != RowKind::cells || count_words(text) > 6 || text.ends_with('.')) {
        return table.kind(row + 1) == RowKind::rule ? HeadingStyle::marked : HeadingStyle::none;
    }
    // A line that lacks the marker of the items below it, or a row that is merged across its table,
    // is as sure a heading as `Week 1`, and one list may have both.
    return is_outside && (row + 1 >= table.first_item || table.shape == Shape::grid)
               ? HeadingStyle::numbered
               : HeadingStyle::plain;
}

/// Returns what a line has before its first digit, if it has one and stands alone in its row.
std::string_view stem_of(const Table& table, std::size_t row) {
    const std::string_view text = table.has_one_cell(row) ? table.text(row).substr(0, 100) : "";
    const std::size_t digit = text.find_first_of("0123456789");
    return text.substr(0, digit < text.size() ? digit : 0);
}

/// Lines that count on from 1 with entries between them, as `Autumn 1` and `Autumn 2` do, are
/// headings in any language if one of them opens the list. Returns their stems. Sequels, such as
/// `Iron Man 2`, don't start from 1.
std::set<std::string_view> stems_of_series(const Table& table) {
    constexpr std::size_t enough = 5000;
    std::map<std::string_view, RowList> rows_by_stem;
    for (std::size_t row = 0; row < std::min(table.rows(), enough); ++row) {
        rows_by_stem[stem_of(table, row)].push_back(row);
    }
    std::set<std::string_view> stems;
    bool opens_list = false;
    for (const auto& [stem, rows] : rows_by_stem) {
        const std::string_view first = table.text(rows[0]);
        if (has_letter(stem) && rows.size() > 1 && rows[1] > rows[0] + 2 &&
            matches(first, R"(\D0?1\D*+$)"_regex) &&
            number_in(table.text(rows[1])) == number_in(first).value_or(0) + 1) {
            stems.insert(stem);
            opens_list = opens_list || rows[0] <= most_titles;
        }
    }
    return opens_list ? stems : std::set<std::string_view>();
}

bool is_all_capitals(std::string_view text) {
    return starts_with_capital(text) && text::upper(text) == text;
}

/// A sample of the rows that have no heading's style, for the others to be compared with.
class Entries {
public:
    explicit Entries(const Table& table) : table_(table) {}

    void add(std::size_t row) {
        if (rows_.size() < enough && table_.kind(row) == RowKind::cells) {
            rows_.push_back(row);
            lone_ += table_.has_one_cell(row);
            capitals_ += starts_with_capital(after_picture(table_.text(row)));
            all_capitals_ += is_all_capitals(table_.text(row));
        }
    }

    [[nodiscard]] bool are_all_below(std::size_t row) const {
        return rows_.empty() || rows_[0] > row;
    }

    [[nodiscard]] bool stands_out(std::size_t row) const {
        return table_.kind(row) != RowKind::cells || have_clues() ||
               (are_headings_set_off && is_set_off(table_, row)) || differs_in_case(row);
    }

    [[nodiscard]] bool have_clues() const { return share(lone_, rows_.size()) < 0.2; }

    [[nodiscard]] bool differs_in_case(std::size_t row) const {
        return (starts_with_capital(after_picture(heading_name(table_.text(row)))) &&
                share(capitals_, rows_.size()) < 0.2) ||
               (is_all_capitals(table_.text(row)) && share(all_capitals_, rows_.size()) < 0.5);
    }

    [[nodiscard]] double score_as_headings(const RowList& rows, HeadingStyle style) const {
        // A full row above the first may be a header, unless it is an item. With no sign of that or
        // of headings, it is an entry, and they are words that lack a clue.
        const bool are_set_off = differs_in_case(rows[0]) || table_.follows_gap(rows.back());
        const bool opens_list = std::ranges::none_of(rows_, [&](std::size_t row) {
            const bool is_title = table_.has_one_cell(row)
                                      ? stands_out(row)
                                      : are_set_off || is_like_header(table_, row);
            return row < rows[0] && (row >= std::min(most_titles, table_.first_item) || !is_title);
        });
        const auto lacks_entries = [&](std::size_t row) {
            return std::ranges::binary_search(rows, row + 1);
        };
        const auto is_in_order = [&](std::size_t row) {
            return row > 0 && row + 1 < table_.rows() && table_.text(row - 1) < table_.text(row) &&
                   table_.text(row) < table_.text(row + 1) &&
                   table_.text(row - 1)[0] == table_.text(row + 1)[0] && !opens_block(table_, row);
        };
        const auto is_evident = [&](std::size_t row) {
            return table_.follows_gap(row) && differs_in_case(row) &&
                   (have_clues() ||
                    (holds(table_.text(row), " ") && mentions(table_.text(row), Role::word)));
        };
        const auto is_caption = [&](std::size_t row) {
            return row > 0 && table_.kind(row) == RowKind::outside &&
                   table_.kind(row - 1) == RowKind::heading;
        };
        const double own = style == HeadingStyle::plain    ? weight::heading_is_plain
                           : style == HeadingStyle::marked ? weight::heading_is_marked
                                                           : weight::heading_has_form;
        return own + weight::heading_opens_list * (opens_list ? 1 : -1) +
               weight::heading_comes_late * std::min(1.0, share(rows[0], 60)) +
               weight::heading_stands_out *
                   share_of(rows, [&](std::size_t row) { return stands_out(row); }) +
               weight::heading_opens_block *
                   share_of(rows, [&](std::size_t row) { return opens_block(table_, row); }) +
               weight::heading_is_evident * share_of(rows, is_evident) +
               weight::heading_is_caption * share_of(rows, is_caption) +
               weight::heading_is_in_order * share_of(rows, is_in_order) +
               weight::heading_has_no_entries * share_of(rows, lacks_entries);
    }

    /// Every paragraph is a single line like a title, or stands below one, which stray empty lines
    /// don't give.
    bool are_headings_set_off = false;

private:
    static constexpr std::size_t enough = 200;

    const Table& table_;
    RowList rows_;
    std::size_t lone_ = 0;
    std::size_t capitals_ = 0;
    std::size_t all_capitals_ = 0;
};

/// Returns the rows that have each style of heading, and adds the others to `entries`.
std::map<HeadingStyle, RowList> rows_by_style(const Table& table, Entries& entries) {
    std::map<HeadingStyle, RowList> styled;
    const bool may_have_digits = table.may_have_digits();
    const auto stems = may_have_digits ? stems_of_series(table) : std::set<std::string_view>();
    for (std::size_t row = first_row(table); row < table.rows(); ++row) {
        // Nearly every row of a dictionary is such a word, and needs no closer look.
        const bool is_word = table.is_plain(row) && table.columns() == 1 &&
                             !opens_block(table, row) &&
                             !(may_have_digits && is_numbered_section(table.written(row, 0, 1)));
        HeadingStyle style = is_word ? HeadingStyle::none : style_of_row(table, row);
        if (!stems.empty() && table.kind(row) == RowKind::cells &&
            stems.contains(stem_of(table, row))) {
            style = style == HeadingStyle::marked ? style : HeadingStyle::numbered;
        }
        style == HeadingStyle::none ? entries.add(row) : styled[style].push_back(row);
    }
    return styled;
}

/// A title above the first heading has no entries of its own, and must not speak against the rest.
/// Unless it stands outside the list, only a gap below it or above later headings tells it from an
/// entry. A first line is a title too if it alone has a gap beside it, and then the others may only
/// lack their clues.
bool starts_with_title(const Table& table, const RowList& plain, const Entries& entries) {
    const auto is_by_gap = [&](std::size_t row) {
        return table.follows_gap(row) || table.follows_gap(row + 1);
    };
    if (plain.size() > 1 && plain[0] == 0 && table.follows_gap(1) &&
        std::none_of(plain.begin() + 1, plain.end(), is_by_gap)) {
        return true;
    }
    const bool has_telling_gap =
        plain.size() > 2 && ((table.follows_gap(1) && entries.have_clues()) ||
                             (table.follows_gap(plain[2]) && !entries.are_headings_set_off));
    return plain.size() > 1 && plain[1] == 1 &&
           (table.kind(0) == RowKind::outside || has_telling_gap);
}

/// Returns the rows of the styles that score as headings. One row of a style needs other headings
/// beside it.
RowList headings_among(const Table& table, std::map<HeadingStyle, RowList>& styled,
                       const Entries& entries) {
    // Among bare words, `Challenge:` is in company if there are weeks. Among pairs it may only lack
    // its clue.
    const bool has_weeks = table.columns() == 1 && styled[HeadingStyle::numbered].size() > 1;
    RowList headings;
    for (const auto& [style, rows] : styled) {
        const bool has_company = style == HeadingStyle::marked
                                     ? has_weeks
                                     : style != HeadingStyle::plain && !headings.empty();
        const bool is_alone = rows.size() == 1 && !has_company;
        if (!rows.empty() &&
            entries.score_as_headings(rows, style) + weight::heading_is_alone * is_alone > 0) {
            headings.insert(headings.end(), rows.begin(), rows.end());
        }
    }
    return headings;
}

} // namespace

void mark_headings(Table& table) {
    Entries entries(table);
    std::map<HeadingStyle, RowList> styled = rows_by_style(table, entries);
    RowList& plain = styled[HeadingStyle::plain];
    entries.are_headings_set_off = std::ranges::all_of(plain, [&](std::size_t row) {
        return is_set_off(table, row) ? starts_with_capital(table.text(row)) ||
                                            !text::is_letter(text::first_char(table.text(row)))
                                      : row > 0 && is_set_off(table, row - 1);
    });
    std::erase_if(plain, [&](std::size_t row) { return !entries.stands_out(row); });
    const bool has_title = starts_with_title(table, plain, entries);
    if (has_title) {
        plain.erase(plain.begin());
    }
    const RowList headings = headings_among(table, styled, entries);
    // One heading above everything is the list's title, unless it has the brackets of a section.
    const bool is_title = headings.size() == 1 && entries.are_all_below(headings[0]) &&
                          style_of(table.text(headings[0])) != HeadingStyle::bracketed;
    for (const std::size_t row : headings) {
        table.set_kind(row, is_title ? RowKind::title : RowKind::typed);
    }
    if (has_title && table.kind(1) == RowKind::typed) {
        table.set_kind(0, RowKind::title);
    }
    for (std::size_t row = 0;
         row < std::min(most_titles, table.rows()) && table.kind(row) != RowKind::cells; ++row) {
        table.set_kind(row, table.kind(row) == RowKind::outside ? RowKind::title : table.kind(row));
    }
}

} // namespace hangman::importer
