#include "importer/header.hpp"

#include "hangman/importer/column_names.hpp"
#include "importer/column_content.hpp"

#include <fmt/format.h>

#include <map>

namespace hangman::importer {
namespace {

/// What the cells of a row name.
class RowNames {
public:
    explicit RowNames(std::span<const std::string> cells) {
        for (const std::string& cell : cells) {
            if (!cell.empty()) {
                meanings_.push_back(meaning_of(cell));
                has_phrase =
                    has_phrase || (is_phrase(cell) && meanings_.back().role == Role::unknown);
            }
        }
    }

    [[nodiscard]] std::size_t filled() const { return meanings_.size(); }
    [[nodiscard]] std::size_t count(Role role) const {
        return static_cast<std::size_t>(std::ranges::count(meanings_, role, &NameMeaning::role));
    }
    [[nodiscard]] std::size_t known() const { return filled() - count(Role::unknown); }
    [[nodiscard]] bool has(Role role, int worst_rank = UINT8_MAX) const {
        return std::ranges::any_of(meanings_, [&](const NameMeaning& meaning) {
            return meaning.role == role && meaning.rank <= worst_rank;
        });
    }

    /// `lesson,leçon` and `Spanish,español` are entries, as each names one thing twice.
    [[nodiscard]] bool names_two_things() const {
        const auto is_known = [](const NameMeaning& meaning) {
            return meaning.role != Role::unknown;
        };
        const auto first = std::ranges::find_if(meanings_, is_known);
        return std::ranges::any_of(meanings_, [&](const NameMeaning& meaning) {
            return is_known(meaning) &&
                   (meaning.role == Role::language ? meaning != *first
                                                   : meaning.role != first->role);
        });
    }

    bool has_phrase = false;

private:
    std::vector<NameMeaning> meanings_;
};

/// The rank of `back`, the last of the clue names that are seldom entries themselves.
constexpr int plain_clue_rank = 4;

class HeaderFinder {
public:
    HeaderFinder(const ImportOptions& options, Table& table) : options_(options), table_(table) {
        constexpr std::size_t rows_searched = 30;
        for (std::size_t row = table.next_data(0);
             row < table.rows() && top_.size() < rows_searched; row = table.next_data(row + 1)) {
            top_.push_back(row);
        }
    }

    std::optional<std::size_t> find() {
        if (top_.empty()) {
            return std::nullopt;
        }
        const bool is_grid = table_.info().shape == Shape::grid;
        for (std::size_t i = 0, last = is_grid ? first_full(2) : 0; i <= last; ++i) {
            if (is_grid ? is_grid_header(i) : options_.skip != 0 && is_list_header()) {
                return take_as_header(i);
            }
        }
        std::size_t first = 0;
        if (is_grid && !options_.skip) {
            check_for_lower_header();
            first = first_below_titles();
            if (stands_out(first)) {
                return options_.takes_all_columns() ? take_as_header(first) : ask_of_header(first);
            }
        }
        skip_above(top_[first]);
        return std::nullopt;
    }

private:
    // Below, `i` is a place in `top_`.

    void skip_above(std::size_t end) {
        for (std::size_t row = table_.next_data(0); row < end; row = table_.next_data(row + 1)) {
            table_.set_kind(row, RowKind::title);
        }
    }

    std::size_t take_as_header(std::size_t i) {
        skip_above(top_[i] + 1);
        return top_[i];
    }

    /// Returns the first row with as many cells as most have, or with `least` if that is more.
    [[nodiscard]] std::size_t first_full(std::size_t least) const {
        std::map<std::size_t, std::size_t, std::greater<>> rows_with;
        for (const std::size_t row : top_) {
            ++rows_with[table_.filled(row)];
        }
        const std::size_t usual =
            std::ranges::max_element(rows_with, {}, [](auto pair) { return pair.second; })->first;
        const std::size_t full = std::max(usual, std::min(least, rows_with.begin()->first));
        const auto is_full = [&](std::size_t row) { return table_.filled(row) >= full; };
        return static_cast<std::size_t>(std::ranges::find_if(top_, is_full) - top_.begin());
    }

    /// In a list of languages or of school words, a first row that names some is one more entry.
    [[nodiscard]] bool is_like_rows_below(std::size_t i) const {
        std::size_t alike = 0;
        for (std::size_t below = i + 1; below < top_.size(); ++below) {
            const std::string_view first = table_.cell(top_[below], 0);
            alike += role_of(first) != Role::unknown && !is_numbered_section(first) ? 1U : 0U;
        }
        return is_most(alike, top_.size() - i - 1);
    }

    [[nodiscard]] bool is_list_header() const {
        return names_columns(table_.cells(top_[0])) && !is_like_rows_below(0);
    }

    [[nodiscard]] bool is_named_by_option(const ColumnNames& cells) const {
        return std::ranges::any_of(
            std::array{options_.column, options_.clue_column, options_.section_column},
            [&](const std::optional<std::string>& name) {
                return name && name != "all" && !whole_number(*name) &&
                       std::ranges::any_of(cells,
                                           [&](auto& cell) { return is_same_name(cell, *name); });
            });
    }

    [[nodiscard]] bool is_grid_header(std::size_t i) const {
        const ColumnNames cells = table_.cells(top_[i]);
        const RowNames names(cells);
        // `answer,a reply to a question` is more like an entry, and so is a lone `word` lower down.
        const bool may_be_header = !names.has_phrase && (i == 0 || names.filled() > 1);
        if (is_named_by_option(cells) ||
            (names.has(Role::word, 0) &&
             (names.has(Role::clue, plain_clue_rank) ||
              (may_be_header && (names.filled() == 1 || names.names_two_things()))))) {
            return true;
        }
        if (!may_be_header || is_like_rows_below(i) ||
            (options_.skip == 0 && !names.has(Role::word, 0))) {
            return false;
        }
        if (names.filled() == 1) {
            const bool is_over_words =
                i + 1 < top_.size() && !starts_with_capital(table_.cell(top_[i + 1], 0));
            return names.has(Role::word) ||
                   (names.has(Role::language) && is_over_words && cells.back().size() > 3 &&
                    starts_with_capital(cells.back()));
        }
        return names.has(Role::word, 0) || names_sections(cells) ||
               (names.names_two_things() && names.known() * 2 >= names.filled()) ||
               (names.known() > 0 && is_borne_out(i));
    }

    /// Whether a known name stands over cells of its kind, and is not of that kind itself.
    [[nodiscard]] bool is_borne_out(std::size_t i) const {
        const std::vector<ColumnContent> below = survey_columns(table_, top_[i] + 1);
        for (std::size_t column = 0; column < below.size(); ++column) {
            const std::string_view name = table_.cell(top_[i], column);
            const Role role = role_of(name);
            const ColumnContent& content = below[column];
            const bool is_alone_in_capitals = starts_with_capital(name) && content.capitalised == 0;
            if (content.filled > 1 && role != Role::unknown &&
                (content.is_numbers() || (role == Role::clue && content.is_phrases()) ||
                 (role == Role::section && content.is_category()) ||
                 ((role == Role::word || role == Role::language) && is_alone_in_capitals))) {
                return true;
            }
        }
        return false;
    }

    [[noreturn]] void ask_of_row(std::size_t row, std::string_view kind, std::size_t skip,
                                 std::vector<Alternative> more = {}) const {
        more.push_back({fmt::format("Line {} is {}", table_.line(row), kind), {.skip = skip}});
        more.push_back({"Every row is an entry", {.skip = 0}});
        throw Doubt(fmt::format("line {} may be {} or an entry", table_.line(row), kind),
                    std::move(more));
    }

    [[noreturn]] std::size_t ask_of_header(std::size_t i) const {
        std::vector<Alternative> more;
        if (table_.filled(top_[i]) > 2 && !options_.names_columns()) {
            more.push_back({"Each column is a section", {.column = "all"}});
        }
        ask_of_row(top_[i], "a header", table_.place(top_[i]) + 1, std::move(more));
    }

    /// Below a full row, `word,clue` is an entry; but a block of details may stand above a table.
    void check_for_lower_header() const {
        for (std::size_t i = 1; i < top_.size(); ++i) {
            if (table_.follows_gap(top_[i]) && RowNames(table_.cells(top_[i])).has(Role::word, 0)) {
                ask_of_row(top_[i], "the header", table_.place(top_[i]));
            }
        }
    }

    /// A short row at the top may be a title, or a word that has no clue.
    [[nodiscard]] std::size_t first_below_titles() const {
        const std::size_t full = first_full(1);
        const std::string_view first = table_.rest_of_row(top_[0], 0);
        const bool is_like_title = first.find_first_of(" :") != std::string_view::npos ||
                                   (starts_with_capital(first) && top_.size() > 1 &&
                                    !starts_with_capital(table_.cell(top_[1], 0)));
        if (full == 0) {
            const bool is_set_apart =
                top_.size() > 2 && table_.follows_gap(top_[1]) && !table_.follows_gap(top_[2]);
            if (table_.filled(top_[0]) == 1 && is_set_apart && is_like_title) {
                ask_of_row(top_[0], "a title", table_.place(top_[1]));
            }
        } else if (table_.follows_gap(top_[full]) || (has_letter(table_.cell(top_[0], 0)) &&
                                                      !has_letter(table_.cell(top_[full], 0)))) {
            return full;
        } else if (is_like_title) {
            ask_of_row(top_[0], "a title", table_.place(top_[full]));
        }
        return 0;
    }

    /// A header of unknown names stands out: as text over numbers, by its script, or by capitals.
    [[nodiscard]] bool stands_out(std::size_t i) const {
        constexpr std::size_t many = 5;
        const ColumnNames cells = table_.cells(top_[i]);
        const RowNames names(cells);
        if ((names.has(Role::word, 0) || names.has(Role::clue, plain_clue_rank)) &&
            !is_like_rows_below(i)) {
            return true;
        }
        const std::vector<ColumnContent> below = survey_columns(table_, top_[i] + 1);
        const bool has_capitals =
            cells.size() > 1 && std::ranges::all_of(cells, starts_with_capital);
        if (has_capitals && !names.has_phrase && names.known() < names.filled() &&
            !is_like_rows_below(i) &&
            (names.has(Role::word) || names.has(Role::clue) || names.has(Role::language))) {
            return true;
        }
        bool alone_has_capitals = has_capitals && i + 2 < top_.size();
        for (std::size_t column = 0; column < std::min(cells.size(), below.size()); ++column) {
            const ColumnContent& content = below[column];
            if (has_letter(cells[column]) && content.filled > 1 && content.is_numbers()) {
                return true;
            }
            const bool is_alone_in_latin = has_latin_letter(cells[column]) && content.in_latin == 0;
            if (cells.size() > 1 && !names.has_phrase && content.filled >= many &&
                (is_alone_in_latin || (has_capitals && column == 0 && content.capitalised == 0))) {
                return true;
            }
            alone_has_capitals = alone_has_capitals && content.capitalised == 0;
        }
        return alone_has_capitals;
    }

    const ImportOptions& options_;
    Table& table_;
    std::vector<std::size_t> top_; ///< The first rows of cells.
};

} // namespace

bool names_columns(std::span<const std::string> cells) {
    const RowNames names(cells);
    return (names.has(Role::word) && names.has(Role::clue)) ||
           (names.known() == names.filled() && names.names_two_things() &&
            (names.has(Role::word) || names.count(Role::language) > 1));
}

bool names_sections(std::span<const std::string> cells) {
    const auto names_one = [](const std::string& cell) {
        return is_numbered_section(cell) || is_level(cell);
    };
    return std::ranges::count_if(cells, names_one) > 1 &&
           std::ranges::all_of(
               cells, [&](const std::string& cell) { return cell.empty() || names_one(cell); });
}

std::optional<std::size_t> find_header(const Document& document, Table& table) {
    return HeaderFinder(document.options, table).find();
}

} // namespace hangman::importer
