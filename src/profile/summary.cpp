#include "hangman/profile/summary.hpp"

#include <algorithm>

namespace hangman::profile {
namespace {

void add_to_tally(game::Tally& sum, const game::Tally& more) {
    sum = {sum.won + more.won, sum.lost + more.lost, sum.abandoned + more.abandoned};
}

} // namespace

void Summary::add(const Record& record) {
    total.add(record.result);
    by_difficulty[game::difficulty_of(text::count_cells(record.word))].add(record.result);
    by_mode[record.mode].add(record.result);
    by_list_[record].add(record.result);
    if (by_date_.empty() || by_date_.back().first != record.date()) {
        by_date_.emplace_back(record.date(), game::Tally{});
    }
    by_date_.back().second.add(record.result);
    if (record.result == game::Result::won) {
        const auto misses = static_cast<std::size_t>(record.misses);
        wins_by_misses.resize(std::max(wins_by_misses.size(), misses + 1));
        ++wins_by_misses[misses];
    } else if (record.result == game::Result::lost) {
        ++losses_.try_emplace(text::fingerprint(record.word), LostWord{record.word})
              .first->second.times;
    }
}

std::map<std::string, game::Tally> Summary::by_list() const {
    return by_list_.named(add_to_tally);
}

std::map<game::Day, game::Tally> Summary::last_weeks() const {
    constexpr int most_weeks = 6;
    std::map<game::Day, game::Tally> weeks;
    const game::Day this_week = game::start_of_week(today);
    for (const auto& [date, tally] : by_date_) {
        if (const auto day = game::parse_date(date);
            day >= this_week - 7 * (most_weeks - 1) && day < this_week + 7) {
            add_to_tally(weeks[game::start_of_week(*day)], tally);
        }
    }
    for (game::Day week = this_week; !weeks.empty() && week > weeks.begin()->first;
         week = week - 7) {
        weeks.try_emplace(week);
    }
    return weeks;
}

std::vector<LostWord> Summary::most_lost() const {
    std::vector<LostWord> worst;
    worst.reserve(losses_.size());
    for (const auto& [key, loss] : losses_) {
        worst.push_back(loss);
    }
    const auto kept = std::min<std::ptrdiff_t>(std::ssize(worst), 10);
    std::partial_sort(worst.begin(), worst.begin() + kept, worst.end(),
                      [](const LostWord& a, const LostWord& b) {
                          return a.times != b.times ? a.times > b.times : a.word < b.word;
                      });
    worst.erase(worst.begin() + kept, worst.end());
    return worst;
}

} // namespace hangman::profile
