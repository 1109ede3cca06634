#include "hangman/profile/summary.hpp"

#include "hangman/text/identity.hpp"

#include <algorithm>

namespace hangman::profile {

void Tally::add(Result result) {
    won += result == Result::won ? 1U : 0U;
    lost += result == Result::lost ? 1U : 0U;
    abandoned += result == Result::abandoned ? 1U : 0U;
    streak = result == Result::won ? streak + 1 : 0;
    best_streak = std::max(best_streak, streak);
}

void Summary::add(const Record& record) {
    total.add(record.result);
    by_difficulty[game::difficulty_of(text::count_cells(record.word))].add(record.result);
    by_mode[record.mode].add(record.result);
    by_list[record.list].add(record.result);
    if (record.result == Result::won) {
        const auto misses = static_cast<std::size_t>(record.misses);
        wins_by_misses.resize(std::max(wins_by_misses.size(), misses + 1));
        ++wins_by_misses[misses];
    } else if (record.result == Result::lost) {
        ++losses_.try_emplace(text::identity(record.word), LostWord{record.word})
              .first->second.times;
    }
}

std::vector<LostWord> Summary::most_lost() const {
    std::vector<LostWord> worst;
    worst.reserve(losses_.size());
    for (const auto& [identity, loss] : losses_) {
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
