#include "importer/survey.hpp"

#include "hangman/text/utf8.hpp"

#include <cmath>
#include <unordered_set>
#include <utility>

namespace hangman::importer {
namespace {

/// Whether it is like `H2O` or `MP3`. Keys such as `ID1` and `ID2` start as their neighbours do.
bool is_formula(std::string_view cell, std::string_view neighbour) {
    return matches(cell, R"(^(?:[A-Z][a-z]?+\d{0,2}+){2,8}$)"_regex) &&
           !neighbour.starts_with(cell.substr(0, 2));
}

/// Returns the first two letters of the last word, since an article may come first.
std::u32string start_of(std::string_view cell) {
    return text::to_chars(text::lower(cell.substr(cell.rfind(' ') + 1, 8))).substr(0, 2);
}

} // namespace

double ColumnSurvey::surprise(std::string_view text, std::initializer_list<Trait> by) const {
    const auto own = text.empty() ? std::bitset<trait_count>() : traits_of(text);
    double most = 0;
    for (const Trait trait : by) {
        const double usual = (*this)[trait];
        most = std::max(most, own[static_cast<std::size_t>(trait)] ? 1 - usual : usual);
    }
    return text.empty() ? 0 : std::pow(most, 4) * share(count * count, count * count + 2);
}

/// Another spelling has as many letters as its word: a Chinese one in the other set of characters,
/// and a Greek or Russian one in Latin letters, where those may take one more.
bool Survey::are_akin(const SampledCell& left, const SampledCell& right) {
    const bool is_respelled = left.start[0] > first_cjk
                                  ? left.text.size() == right.text.size()
                                  : left.letters > 0 &&
                                        !left.traits[static_cast<std::size_t>(Trait::latin)] &&
                                        right.traits[static_cast<std::size_t>(Trait::latin)] &&
                                        right.letters - left.letters <= 1;
    return is_respelled || (left.start == right.start && text::is_letter(left.start[0])) ||
           (left.text.size() > 2 && holds(right.text.substr(0, 200), left.text));
}

Survey::Survey(const Table& table) : columns_(table.columns()), starts_(sampled_ * sampled_) {
    constexpr std::size_t sample_size = 200;
    // A step that is prime to 2 and 3 does not fall in with rows that take turns.
    const std::size_t step =
        table.rows() / sample_size / 6 * 6 + (table.rows() < 3 * sample_size ? 1 : 5);
    for (std::size_t row = 0; row < table.rows(); row += rows.size() < top_rows ? 1 : step) {
        if (table.kind(row) != RowKind::cells ||
            (rows.size() > 2 && columns_ > 1 && table.has_only_values(row))) {
            continue;
        }
        rows.push_back(row);
        std::vector<SampledCell>& cells = cells_.emplace_back();
        for (std::size_t column = 0; column < std::min(table.width(row), widest); ++column) {
            const std::string_view text = table.cell(row, column);
            if (!text.empty() && (cells.empty() || !is_placeholder(text))) {
                auto traits = traits_of(table.written(row, column, column + 1));
                if (is_formula(text, table.cell(row + 1 < table.rows()
                                                    ? row + 1
                                                    : row - std::min<std::size_t>(row, 1),
                                                column))) {
                    traits.reset(static_cast<std::size_t>(Trait::code));
                }
                cells.push_back(
                    {column, text, traits, start_of(text), text::count_cells(text.substr(0, 200))});
            }
        }
        for (auto left = cells.begin(); left != cells.end(); ++left) {
            for (const SampledCell& right : std::span(left + 1, cells.end())) {
                auto& [both, alike] = starts_[left->column * sampled_ + right.column];
                ++both;
                alike += are_akin(*left, right);
            }
        }
    }
    auto counts = mapped<std::size_t>(cells_, std::ranges::size);
    std::ranges::sort(counts);
    usual_filled = counts.empty() ? 0 : counts[counts.size() / 2];
    gaps = share_of(rows, [&](std::size_t row) { return table.follows_gap(row); });
}

double Survey::kinship(std::size_t one, std::size_t other) const {
    if (std::max(one, other) >= sampled_) {
        return 0;
    }
    const auto [both, alike] = starts_[std::min(one, other) * sampled_ + std::max(one, other)];
    return std::clamp(4 * share(alike, both + 3) - 1.6, 0.0, 1.0);
}

std::vector<ColumnSurvey> Survey::columns_from(std::size_t first) const {
    std::vector<ColumnSurvey> columns(columns_);
    std::vector<std::unordered_set<std::string_view>> seen(sampled_);
    std::array<char32_t, widest> initials{};
    for (std::size_t row = first; row < cells_.size(); ++row) {
        for (const SampledCell& cell : cells_[row]) {
            ColumnSurvey& column = columns[cell.column];
            column.ends_early = first + column.count++ == row && row + 1 < cells_.size();
            column.falls += cell.start[0] < std::exchange(initials[cell.column], cell.start[0]);
            column.length += static_cast<double>(cell.text.size());
            column.repeats += seen[cell.column].insert(cell.text).second ? 0 : 1;
            for (std::size_t trait = 0; trait < trait_count; ++trait) {
                column.traits[trait] += cell.traits[trait] ? 1 : 0;
            }
        }
    }
    for (ColumnSurvey& column : columns) {
        column.filled = share(column.count, cells_.size() - first);
        column.length = share(column.length, column.count);
        column.falls = share(column.falls, column.count);
        column.repeats = share(column.repeats, column.count);
        std::ranges::for_each(column.traits, [&](double& sum) { sum = share(sum, column.count); });
    }
    return columns;
}

} // namespace hangman::importer
