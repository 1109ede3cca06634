#include "hangman/profile/breakdown.hpp"

#include "hangman/words/order.hpp"

#include <algorithm>
#include <tuple>

namespace hangman::profile {
namespace {

using Row = Breakdown::Row;

void add_to_row(Row& sum, const Row& more) {
    sum.won += more.won;
    sum.lost += more.lost;
    sum.misses += more.misses;
}

bool is_harder(const Row& a, const Row& b) {
    const auto hardness = [](const Row& row) {
        return std::tuple(static_cast<double>(row.lost) / static_cast<double>(row.played()),
                          row.mean_misses(), row.played());
    };
    return hardness(a) != hardness(b) ? hardness(a) > hardness(b) : a.name < b.name;
}

} // namespace

void BreakdownBuilder::add(std::string_view player, const Record& record) {
    if (record.result == game::Result::abandoned ||
        (grouping_ == Grouping::section && record.section.empty())) {
        return;
    }
    const bool is_won = record.result == game::Result::won;
    const Row round{
        {}, is_won ? 1U : 0U, is_won ? 0U : 1U, static_cast<std::size_t>(record.misses)};
    if (grouping_ == Grouping::list) {
        add_to_row(lists_[record], round);
        return;
    }
    const std::string_view name = grouping_ == Grouping::word      ? record.word
                                  : grouping_ == Grouping::player  ? player
                                  : grouping_ == Grouping::section ? record.section
                                                                   : record.date();
    Row& row = rows_[text::fingerprint(name)];
    if (row.played() == 0) {
        row.name = name;
    }
    add_to_row(row, round);
}

Breakdown BreakdownBuilder::finish() const {
    Breakdown breakdown{grouping_};
    for (const auto& [name, sum] : lists_.named(add_to_row)) {
        breakdown.rows.push_back({name, sum.won, sum.lost, sum.misses});
    }
    for (const auto& [key, row] : rows_) {
        breakdown.rows.push_back(row);
    }
    if (grouping_ == Grouping::word) {
        std::ranges::sort(breakdown.rows, is_harder);
    } else {
        std::ranges::sort(breakdown.rows, words::is_naturally_before, &Row::name);
    }
    return breakdown;
}

} // namespace hangman::profile
