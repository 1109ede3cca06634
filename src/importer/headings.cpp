#include "hangman/importer/headings.hpp"

#include "hangman/importer/column_names.hpp"
#include "hangman/importer/sample.hpp"
#include "hangman/text/unicode.hpp"

#include <fmt/format.h>

namespace hangman::importer {
namespace {

constexpr std::string_view decoration = "=-*_~#";
constexpr std::size_t most_titles = 2;

enum class HeadingForm : std::uint8_t { none, marked, bracketed, numbered };

HeadingForm form_of(std::string_view text) {
    constexpr std::size_t longest_heading = 120;
    if (text.size() < 2 || text.size() > longest_heading) {
        return HeadingForm::none;
    }
    const bool is_decorated = text[0] == text[1] && text[0] == text.back() &&
                              decoration.find(text[0]) != std::string_view::npos;
    if (text.ends_with(':') || text.ends_with("：") || is_decorated) {
        return has_letter(text) ? HeadingForm::marked : HeadingForm::none;
    }
    if (text.starts_with('[') && text.find(']') == text.size() - 1) {
        return HeadingForm::bracketed;
    }
    return is_numbered_section(text) ? HeadingForm::numbered : HeadingForm::none;
}

bool is_rule(std::string_view text) {
    return text.size() > 2 && text.find_first_not_of(decoration) == std::string_view::npos;
}

bool is_all_capitals(std::string_view text) {
    return starts_with_capital(text) && text::upper(text) == text;
}

/// Detects `Spelling words for Monday`.
bool is_like_title(std::string_view text) {
    return text.find(' ') != std::string_view::npos && starts_with_capital(text) &&
           (mentions(text, Role::word) || mentions(text, Role::section));
}

class HeadingFinder {
public:
    HeadingFinder(const Document& document, Table& table) : document_(document), table_(table) {}

    void find() {
        const bool may_have_headings = drop_remarks();
        top_ = next(0);
        if (top_ == table_.rows()) {
            return;
        }
        if (document_.options.skip != 0) {
            survey();
            if (may_have_headings) {
                const std::vector<std::size_t> headings = by_form();
                const std::vector<std::size_t> openers =
                    headings.size() < 2 ? by_place() : headings;
                mark(openers.size() < 2 ? headings : openers);
            }
            check_title();
        }
        mark_titles_outside();
    }

private:
    /// Returns the first row from `row` on that is cells, or is outside the list.
    [[nodiscard]] std::size_t next(std::size_t row) const {
        while (row < table_.rows() && table_.kind(row) != RowKind::cells &&
               table_.kind(row) != RowKind::outside) {
            ++row;
        }
        return row;
    }

    [[nodiscard]] std::string_view text_of(std::size_t row) const {
        return table_.rest_of_row(row, 0);
    }

    /// An export quotes the entries that look like headings.
    [[nodiscard]] bool is_alone(std::size_t row) const {
        return table_.width(row) == 1 && (!table_.is_quoted(row, 0) || table_.is_quoted(0, 0));
    }

    /// Comments and the lines that rule a list off are no entries. Returns false if no row may be a
    /// heading, which spares a dictionary the passes after this one.
    bool drop_remarks() {
        bool may_have_headings = false;
        for (std::size_t row = next(0); row < table_.rows(); row = next(row + 1)) {
            const std::string_view text = table_.cell(row, 0);
            const bool is_remark = !text.empty() && !is_ascii_letter(text.front()) &&
                                   (text == "//" || text.starts_with("// ") ||
                                    (table_.width(row) == 1 && is_rule(text)));
            if (is_remark && table_.info().shape == Shape::list) {
                table_.set_kind(row, RowKind::title);
            }
            may_have_headings = may_have_headings || is_remark ||
                                table_.kind(row) == RowKind::outside || table_.follows_gap(row) ||
                                is_like_heading(text);
        }
        return may_have_headings;
    }

    void survey() {
        constexpr std::size_t enough = 200;
        for (std::size_t row = next(top_ + 1); row < table_.rows() && surveyed_ < enough;
             row = next(row + 1)) {
            gaps_ += table_.follows_gap(row) ? 1U : 0U;
            const bool may_be_heading =
                is_alone(row) && (table_.follows_gap(row) || is_like_heading(text_of(row)));
            if (table_.kind(row) == RowKind::cells && !may_be_heading) {
                ++surveyed_;
                wide_ += table_.width(row) > 1 ? 1U : 0U;
                capitalised_ += starts_with_capital(table_.cell(row, 0)) ? 1U : 0U;
                in_capitals_ += is_all_capitals(table_.cell(row, 0)) ? 1U : 0U;
            }
        }
    }

    /// Whether a lone cell differs from the entries around it.
    [[nodiscard]] bool stands_out(std::size_t row) const {
        return table_.kind(row) == RowKind::outside || is_nearly_all(wide_, surveyed_) ||
               (starts_with_capital(text_of(row)) && capitalised_ * 5 < surveyed_) ||
               (is_all_capitals(text_of(row)) && !is_most(in_capitals_, surveyed_));
    }

    [[nodiscard]] HeadingForm form_at(std::size_t row) const {
        if (!is_alone(row)) {
            return HeadingForm::none;
        }
        const bool is_underlined = row + 1 < table_.rows() &&
                                   table_.kind(row + 1) == RowKind::title &&
                                   !table_.follows_gap(row + 1) && is_rule(text_of(row + 1)) &&
                                   (row == top_ || table_.follows_gap(row));
        return is_underlined ? HeadingForm::marked : form_of(text_of(row));
    }

    /// `Week 1` and `Week 2` are alike, and so are any two in brackets.
    [[nodiscard]] bool are_alike(std::size_t one, std::size_t other) const {
        return form_at(one) == form_at(other) &&
               (form_at(one) != HeadingForm::numbered ||
                is_same_name(text_of(one).substr(0, 3), text_of(other).substr(0, 3)));
    }

    /// `[REC]` and `Chapter 27` are films, so such rows count only if one like them opens the list.
    [[nodiscard]] std::vector<std::size_t> by_form() const {
        std::vector<std::size_t> found;
        std::size_t others = 0;
        std::optional<std::size_t> opener;
        for (std::size_t row = top_; row < table_.rows(); row = next(row + 1)) {
            const HeadingForm form = form_at(row);
            if (form == HeadingForm::none) {
                ++others;
                continue;
            }
            const bool is_marked = form == HeadingForm::marked;
            const bool follows_title =
                others <= most_titles &&
                (is_marked || table_.follows_gap(row) || is_nearly_all(wide_, surveyed_));
            if (others == 0 || (follows_title && !opener)) {
                opener = row;
            }
            if ((opener && (is_marked || are_alike(*opener, row))) ||
                table_.kind(row) == RowKind::outside ||
                (table_.follows_gap(row) && (is_marked || (opener && stands_out(row))))) {
                found.push_back(row);
            } else {
                ++others;
            }
        }
        const bool is_lone_entry = found.size() == 1 && form_at(found[0]) != HeadingForm::marked &&
                                   !stands_out(found[0]) &&
                                   (is_most(capitalised_, surveyed_) || others < 2);
        return found.size() > others || is_lone_entry ? std::vector<std::size_t>{} : found;
    }

    /// Finds plain headings: lines between the items of a list, or the first of every block.
    [[nodiscard]] std::vector<std::size_t> by_place() const {
        constexpr std::ptrdiff_t most_spaces = 5;
        std::vector<std::size_t> found;
        bool is_every_block_headed = true;
        std::size_t others = 0;
        for (std::size_t row = top_; row + 1 < table_.rows(); row = next(row + 1)) {
            const bool is_outside = table_.kind(row) == RowKind::outside;
            const bool opens_block = row == top_ || table_.follows_gap(row);
            const bool has_body = table_.kind(row + 1) == RowKind::cells &&
                                  (is_outside || !table_.follows_gap(row + 1));
            if ((opens_block || is_outside) && has_body && is_alone(row) && stands_out(row) &&
                !text_of(row).ends_with('.') &&
                std::ranges::count(text_of(row), ' ') <= most_spaces) {
                found.push_back(row);
            } else if (!is_outside) {
                ++others;
                is_every_block_headed = is_every_block_headed &&
                                        (!opens_block || (row == top_ && !has_body) ||
                                         table_.kind(row - (row > 0 ? 1 : 0)) != RowKind::cells);
            }
        }
        return is_every_block_headed && others >= found.size() ? found : std::vector<std::size_t>{};
    }

    void mark(const std::vector<std::size_t>& headings) {
        if (headings.empty()) {
            return;
        }
        const std::size_t first = headings.front();
        for (std::size_t row = top_; row < first && first <= top_ + most_titles;
             row = next(row + 1)) {
            if (is_alone(row) && (stands_out(row) || is_like_title(text_of(row)))) {
                table_.set_kind(row, RowKind::title);
            }
        }
        // One heading above everything is the list's title.
        const bool is_title =
            headings.size() == 1 && next(0) == first && form_at(first) != HeadingForm::bracketed;
        for (const std::size_t row : headings) {
            table_.set_kind(row, is_title ? RowKind::title : RowKind::typed_heading);
        }
    }

    /// Finds a title that has no heading's form. A table's doubtful ones are found with its header.
    void check_title() {
        const std::size_t second = next(top_ + 1);
        if (!document_.options.skip && table_.kind(top_) == RowKind::cells && is_alone(top_) &&
            is_like_title(text_of(top_)) && stands_out(top_) && surveyed_ > 2) {
            table_.set_kind(top_, RowKind::title);
        }
        if (table_.info().shape != Shape::list || document_.options.skip ||
            table_.kind(top_) != RowKind::cells || !is_alone(top_) || second + 1 >= table_.rows() ||
            !table_.follows_gap(top_ + 1) || table_.follows_gap(second + 1)) {
            return;
        }
        if (is_like_title(text_of(top_))) {
            table_.set_kind(top_, RowKind::title);
        } else if (stands_out(top_) && gaps_ == 1 && surveyed_ > 1) {
            throw Doubt(fmt::format("line {} may be a title or an entry", table_.line(top_)),
                        {{"It is a title", {.skip = table_.place(second)}},
                         {"It is an entry", {.skip = 0}}});
        }
    }

    void mark_titles_outside() {
        std::size_t titles = 0;
        for (std::size_t row = 0; row < table_.rows() && table_.kind(row) != RowKind::cells;
             ++row) {
            if (table_.kind(row) == RowKind::outside && ++titles <= most_titles) {
                table_.set_kind(row, RowKind::title);
            }
        }
    }

    const Document& document_;
    Table& table_;
    std::size_t top_ = 0;
    std::size_t gaps_ = 0;
    std::size_t surveyed_ = 0; ///< The counts below are of this many plain rows.
    std::size_t wide_ = 0;
    std::size_t capitalised_ = 0;
    std::size_t in_capitals_ = 0;
};

} // namespace

bool is_like_heading(std::string_view text) {
    return form_of(text) != HeadingForm::none;
}

std::string_view heading_name(std::string_view text) {
    const HeadingForm form = form_of(text);
    if (form == HeadingForm::bracketed) {
        return text::trim(text.substr(1, text.size() - 2));
    }
    if (form == HeadingForm::marked) {
        text.remove_suffix(text.ends_with("：") ? std::string_view("：").size() : 0);
        text.remove_prefix(text.find_first_not_of(decoration));
        text = text.substr(0, text.find_last_not_of("=-*_~#: ") + 1);
    }
    return text::trim(text);
}

void find_headings(const Document& document, Table& table) {
    HeadingFinder(document, table).find();
}

} // namespace hangman::importer
