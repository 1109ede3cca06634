// This reads the rounds of a Query, and sums them as a Summary or as a Breakdown.
#include "hangman/log/progress.hpp"
#include "hangman/messages/game.hpp"
#include "hangman/messages/stats.hpp"
#include "hangman/profile/breakdown.hpp"
#include "hangman/profile/history.hpp"
#include "hangman/profile/query.hpp"
#include "hangman/profile/summary.hpp"
#include "hangman/text/identity.hpp"
#include "hangman/text/join.hpp"
#include "hangman/words/order.hpp"
#include "hangman/words/sort.hpp"
#include "profile/by_list.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <tuple>
#include <utility>

namespace hangman::profile {
namespace {

using Group = Breakdown::Row;

void add_round(Group& group, const auto& round) {
    group.add(round.result);
    group.misses += static_cast<std::size_t>(round.misses);
}

void add_group(Group& sum, const Group& more) {
    sum.won += more.won;
    sum.lost += more.lost;
    sum.abandoned += more.abandoned;
    sum.misses += more.misses;
}

/// Sums rounds by a name, which is compared as entries are. A group has its earliest spelling. The
/// rounds are sorted at the end, as a hash table of a dictionary misses the cache at each round.
class ByName {
public:
    void add(std::string_view name, const Record& round) {
        rounds_.push_back({text::fingerprint(name), round.stamp.seconds,
                           static_cast<std::uint32_t>(names_.size()),
                           static_cast<std::uint32_t>(name.size()), round.result, round.misses});
        names_ += name;
    }

    /// Adds the round under its word, and counts what was typed in place of that. An answer that
    /// the player counted as right has no misses.
    void add_word(const Record& round) {
        add(round.word, round);
        const auto* attempt = std::get_if<game::Attempt>(&round.part);
        if (attempt != nullptr && attempt->grade == game::Grade::good) {
            rounds_.back().misses = 0;
        } else if (attempt != nullptr && !attempt->typed.empty()) {
            ++typed_[rounds_.back().key][attempt->typed];
        }
    }

    std::vector<Group> groups() {
        const auto name_of = [&](const NamedRound& round) {
            return std::string_view(names_.data() + round.name_start, round.name_size);
        };
        std::ranges::sort(rounds_, {}, [&](const NamedRound& round) {
            return std::tuple(round.key, round.seconds, name_of(round));
        });
        std::vector<Group> groups;
        groups.reserve(rounds_.size());
        for (std::size_t i = 0; i < rounds_.size(); ++i) {
            if (i == 0 || rounds_[i].key != rounds_[i - 1].key) {
                groups.emplace_back().name = name_of(rounds_[i]);
                groups.back().examples = commonest_typed(rounds_[i].key);
            }
            add_round(groups.back(), rounds_[i]);
        }
        return groups;
    }

private:
    [[nodiscard]] std::vector<std::string> commonest_typed(text::Fingerprint word) const {
        constexpr std::size_t most = 3;
        std::vector<std::string> all;
        if (const auto counts = typed_.find(word); counts != typed_.end()) {
            for (const auto& [typed, count] : counts->second) {
                all.push_back(typed);
            }
            words::sort_by(all, std::greater(),
                           [&](const std::string& one) { return counts->second.at(one); });
        }
        all.resize(std::min(all.size(), most));
        return all;
    }

    struct NamedRound {
        text::Fingerprint key;
        std::int64_t seconds;
        std::uint32_t name_start, name_size;
        game::Result result;
        int misses;
    };

    std::vector<NamedRound> rounds_;
    std::string names_;
    std::map<text::Fingerprint, std::map<std::string, std::size_t>> typed_;
};

bool is_harder(const Group& a, const Group& b) {
    // Each share is multiplied out, which is exact and quicker than dividing.
    const auto rank = [](const Group& own, const Group& other) {
        return std::tuple(own.lost * other.played(), own.misses * other.played(), own.played(),
                          std::string_view(other.name));
    };
    return rank(a, b) > rank(b, a);
}

/// A word counts as missed if it cost a life or was typed wrongly, which may cost none.
std::vector<std::string> missed_most(std::vector<Group> words) {
    constexpr std::size_t most = 5;
    std::erase_if(words,
                  [](const Group& word) { return word.misses == 0 && word.examples.empty(); });
    hangman::words::sort_by(words, is_harder);
    std::vector<std::string> names(std::min(words.size(), most));
    std::transform(words.begin(), words.begin() + std::ssize(names), names.begin(),
                   std::mem_fn(&Group::name));
    return names;
}

} // namespace

void Query::read(const std::function<void(const Player&, const Record&)>& use) const {
    const log::Progress progress(messages::reading_history());
    std::set<text::Fingerprint> wanted;
    for (const std::string& name : sections) {
        wanted.insert(text::fingerprint(text::trim(name)));
    }
    for (const Player& player : players) {
        History(player).read({list}, [&](const Record& round) {
            if (is_reported(round) && round.day >= since &&
                (wanted.empty() || wanted.contains(text::fingerprint(round.section)))) {
                use(player, round);
            }
        });
    }
}

Rounds Query::rounds() const {
    Rounds all;
    read([&](const Player& player, const Record& round) { all.emplace_back(&player, round); });
    const log::Progress progress(messages::reading_history());
    const auto stamp_of = [](const auto& round) { return round.second.stamp; };
    if (!std::ranges::is_sorted(all, {}, stamp_of)) {
        std::ranges::sort(all, {}, stamp_of);
    }
    return all;
}

std::string Query::scope() const {
    std::vector<std::string> parts;
    if (Players(players.front().home).all().size() > 1 || !players.front().number) {
        parts.push_back(
            messages::of_player({{"player", players.size() > 1 ? messages::every_one()
                                                               : players.front().shown_name()}}));
    }
    if (list) {
        parts.push_back(messages::of_list({{"list", list->name}}));
    }
    if (!sections.empty()) {
        parts.push_back(messages::category({{"section", text::join(sections, ", ")}}));
    }
    if (since) {
        parts.push_back(messages::of_days_since({{"date", game::date_of(*since)}}));
    }
    return text::join(parts, ". ");
}

std::string title_of(Grouping grouping) {
    constexpr std::array titles{messages::by_word, messages::by_player, messages::by_list,
                                messages::by_section, messages::by_day};
    return titles[static_cast<std::size_t>(grouping)]();
}

Breakdown break_down(const Query& query, Grouping grouping) {
    ByName by_name;
    std::map<std::string, ByName> words_by_player;
    ByList<Group> by_list;
    query.read([&](const Player& player, const Record& round) {
        if (round.result == game::Result::abandoned ||
            (grouping == Grouping::section && round.section.empty())) {
            return;
        }
        switch (grouping) {
        case Grouping::word: return by_name.add_word(round);
        case Grouping::player:
            words_by_player[player.name].add_word(round);
            return by_name.add(player.name, round);
        case Grouping::list: return add_round(by_list[round], round);
        case Grouping::section: return by_name.add(round.section, round);
        case Grouping::day: return by_name.add(round.date(), round);
        }
    });
    Breakdown breakdown{grouping, by_name.groups()};
    for (const auto& [name, sum] : by_list.named(add_group)) {
        breakdown.rows.emplace_back(sum).name = name;
    }
    if (grouping == Grouping::word) {
        std::ranges::sort(breakdown.rows, is_harder);
    } else {
        words::sort_by(breakdown.rows, words::is_naturally_before, &Group::name);
    }
    for (const Player& player :
         grouping == Grouping::player ? query.players : std::vector<Player>()) {
        const auto row = std::ranges::find(breakdown.rows, player.name, &Group::name);
        if (row != breakdown.rows.end()) {
            row->shown_name = player.shown_name();
            row->examples = missed_most(words_by_player[player.name].groups());
        } else if (!player.number) {
            // A player with no name is left out, as in a class the first one only holds settings.
            breakdown.idle_players.push_back(player.name);
        }
    }
    return breakdown;
}

Summary summarise(const Query& query, game::Day today) {
    constexpr int most_weeks = 6;
    constexpr std::size_t most_words = 10;
    const game::Day this_week = game::start_of_week(today);
    Summary summary{query.is_filtered()};
    std::map<const Player*, std::vector<std::pair<Stamp, game::Result>>> results;
    ByList<Group> by_list;
    ByName losses;
    query.read([&](const Player& player, const Record& round) {
        results[&player].emplace_back(round.stamp, round.result);
        summary.by_difficulty[game::difficulty_of(text::count_cells(round.word))].add(round.result);
        summary.by_mode[round.mode].add(round.result);
        add_round(by_list[round], round);
        if (round.day >= this_week - 7 * (most_weeks - 1) && round.day < this_week + 7) {
            summary.last_weeks[game::start_of_week(round.day)].add(round.result);
        }
        if (const auto misses = static_cast<std::size_t>(round.misses);
            round.result == game::Result::won) {
            summary.wins_by_misses.resize(std::max(summary.wins_by_misses.size(), misses + 1));
            ++summary.wins_by_misses[misses];
        } else if (round.result == game::Result::lost) {
            losses.add(round.word, round);
        }
    });
    for (auto& [player, own] : results) {
        // A streak is one player's, so the count starts afresh for each.
        const std::size_t longest_so_far = std::exchange(summary.total.streak, 0);
        if (!std::ranges::is_sorted(own)) {
            std::ranges::sort(own);
        }
        std::ranges::for_each(own, [&](const auto& round) { summary.total.add(round.second); });
        summary.total.streak = std::max(summary.total.streak, longest_so_far);
    }
    summary.by_list = by_list.named(add_group);
    auto& weeks = summary.last_weeks;
    for (auto week = this_week; !weeks.empty() && week > weeks.begin()->first; week = week - 7) {
        weeks.try_emplace(week);
    }
    const std::vector<Group> lost = losses.groups();
    summary.most_lost.resize(std::min(lost.size(), most_words));
    std::ranges::partial_sort_copy(lost, summary.most_lost, [](const Group& a, const Group& b) {
        return std::tie(b.lost, a.name) < std::tie(a.lost, b.name);
    });
    return summary;
}

} // namespace hangman::profile
