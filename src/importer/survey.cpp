#include "importer/survey.hpp"

#include "hangman/text/utf8.hpp"

#include <cmath>
#include <unordered_set>
#include <utility>

namespace hangman::importer {
namespace {

/// Returns the first two letters of the last word, since an article may come first.
std::u32string start_of(std::string_view cell) {
    return text::to_chars(text::lower(cell.substr(cell.rfind(' ') + 1, 8))).substr(0, 2);
}

/// Replaces each Greek or Cyrillic letter by the Latin one that its transcription starts with.
std::u32string in_latin(std::u32string letters) {
    constexpr std::u32string_view own =
        U"αάβγδεέζηήθιίκλμνξοόπρστυύφωώабвгдежзиіклмнопрстуфцчшыэюя";
    constexpr std::u32string_view latin =
        U"aavgdeeziitiiklmnxooprstyyfooabvgdezziiklmnoprstuftcsyeyy";
    static_assert(own.size() == latin.size());
    for (char32_t& letter : letters) {
        letter = own.find(letter) < own.size() ? latin[own.find(letter)] : letter;
    }
    return letters;
}

std::vector<std::size_t> sampled_rows(const Table& table) {
    constexpr std::size_t sample_size = 200;
    std::vector<std::size_t> rows;
    const auto has_data = [&](std::size_t row) {
        return table.kind(row) == RowKind::cells &&
               (rows.size() <= 2 || table.columns() == 1 || !table.has_only_values(row));
    };
    // A step that is prime to 2 and 3 does not fall in with rows that take turns.
    const std::size_t step =
        table.rows() / sample_size / 6 * 6 + (table.rows() < 3 * sample_size ? 1 : 5);
    for (std::size_t row = 0; row < table.rows();
         row += rows.size() < Survey::top_rows ? 1 : step) {
        if (has_data(row)) {
            rows.push_back(row);
        }
    }
    // A column that the steps have missed would pass for empty, and the few clues of a long list
    // would be lost. Its last cell stands for it, as one in the top rows may be only its name.
    const std::size_t columns = step > 1 ? std::min(table.columns(), Survey::widest) : 0;
    for (std::size_t column = 0; column < columns; ++column) {
        const auto fills = [&](std::size_t row) {
            return row >= Survey::top_rows && !table.cell(row, column).empty() && has_data(row);
        };
        std::size_t last = std::ranges::any_of(rows, fills) ? 0 : table.rows() - 1;
        while (last > 0 && !fills(last)) {
            --last;
        }
        if (last > 0) {
            rows.insert(std::ranges::lower_bound(rows, last), last);
        }
    }
    return rows;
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

Survey::Survey(const Table& table)
    : rows(sampled_rows(table)), columns_(table.columns()), starts_(sampled_ * sampled_) {
    for (const std::size_t row : rows) {
        const bool follows_unseen = !cells_.empty() && rows[cells_.size() - 1] + 1 < row;
        std::vector<SampledCell>& cells = cells_.emplace_back();
        for (std::size_t column = 0; column < std::min(table.width(row), widest); ++column) {
            const std::string_view text = table.cell(row, column);
            if (!text.empty() && (cells.empty() || !is_placeholder(text))) {
                cells.push_back({column, text, traits_of(table.written(row, column, column + 1)),
                                 start_of(text),
                                 follows_unseen && table.cell(row - 1, column) == text});
            }
        }
        for (auto left = cells.begin(); left != cells.end(); ++left) {
            const std::array starts{left->start, in_latin(left->start)};
            for (const SampledCell& right : std::span(left + 1, cells.end())) {
                auto& [both, alike] = starts_[left->column * sampled_ + right.column];
                ++both;
                // A Chinese word has as many characters in each of its spellings.
                alike += (has(starts, right.start) && text::is_letter(left->start[0])) ||
                         (left->start[0] > first_cjk && left->text.size() == right.text.size()) ||
                         (left->text.size() > 2 && holds(right.text.substr(0, 200), left->text));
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
            const bool is_new = seen[cell.column].insert(cell.text).second;
            column.distinct += is_new;
            // A step as long as a section meets each name only once.
            column.repeats += !is_new || cell.repeats_unseen;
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
