#include "hangman/profile/summary.hpp"

#include "hangman/text/identity.hpp"

#include <algorithm>

namespace hangman::profile {

void Summary::add(const Record& record) {
    total.add(record.result);
    by_difficulty[game::difficulty_of(text::count_cells(record.word))].add(record.result);
    by_mode[record.mode].add(record.result);
    by_name_and_id_[record.list][record.list_id].add(record.result);
    if (record.result == game::Result::won) {
        const auto misses = static_cast<std::size_t>(record.misses);
        wins_by_misses.resize(std::max(wins_by_misses.size(), misses + 1));
        ++wins_by_misses[misses];
    } else if (record.result == game::Result::lost) {
        ++losses_.try_emplace(text::identity(record.word), LostWord{record.word})
              .first->second.times;
    }
}

std::map<std::string, game::Tally> Summary::by_list() const {
    std::map<std::string, game::Tally> lists;
    for (const auto& [name, by_id] : by_name_and_id_) {
        // Records with no id stay under the name, as there is no telling which file they are of.
        const bool is_shared = by_id.size() - by_id.count("") > 1;
        for (const auto& [id, tally] : by_id) {
            game::Tally& sum = lists[is_shared && !id.empty() ? id : name];
            sum = {sum.won + tally.won, sum.lost + tally.lost, sum.abandoned + tally.abandoned};
        }
    }
    return lists;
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
