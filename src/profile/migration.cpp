// Only this file reads the files in which releases 1.0 and 1.1 kept progress. Those are the `.bak`
// histories of `stats --reset`, and a file for each list in `practice/`, `best/`, `daily/` and
// `decks/`.
//
// A list's files were named by a hash of its whole path, so after a move of home nothing says whose
// they are. They are then given to the list whose rounds would have led to what they hold.
#include "hangman/game/points.hpp"
#include "hangman/json/reader.hpp"
#include "hangman/log/log.hpp"
#include "hangman/os/locked_file.hpp"
#include "hangman/profile/history.hpp"
#include "hangman/profile/list_cache.hpp"
#include "hangman/profile/progress.hpp"
#include "hangman/store/built_in.hpp"
#include "hangman/text/lines.hpp"

#include <cstdio>
#include <map>
#include <set>

namespace hangman::profile {
namespace {

using Paths = std::vector<os::Path>;

Paths old_files_in(const os::Path& folder) {
    Paths files = os::paths_in(folder);
    std::erase_if(files, [](const os::Path& file) {
        return !file.filename().string().starts_with("history.jsonl.") ||
               file.extension() != ".bak";
    });
    for (const char* kind : {"practice", "best", "daily", "decks"}) {
        for (const os::Path& file : os::paths_in(folder / kind)) {
            if (file.filename() == "built-in" || !parse_deck(file.filename().native()).empty()) {
                files.push_back(file);
            }
        }
    }
    return files;
}

/// The record's time is the day's first moment in any time zone, so that all rounds of that day
/// follow it.
Record carried(std::string_view mode, game::Day day, std::string_view word, Record::Part part) {
    return {.kind = Record::Kind::carried,
            .time = game::date_of(day) + "T00:00:00+14:00",
            .word = std::string(word),
            .mode = std::string(mode),
            .part = std::move(part)};
}

/// A line has a box, a due date, a first date, `lost` or `-`, and a word, with tabs between them.
void read_cards(std::string_view bytes, Records& found) {
    while (!bytes.empty()) {
        const std::string line = std::string(text::take_line(bytes)) + "\t\t\t\t\t";
        const std::vector<std::string_view> cells = items_of(line);
        const auto box = static_cast<std::size_t>(cells[0].size() == 1 ? cells[0][0] - '0' : -1);
        const auto due = game::parse_date(cells[1]);
        const auto first_seen = game::parse_date(cells[2]);
        if (box < box_days.size() && due && first_seen && !cells[4].empty()) {
            const BoxPart card{box, *due, *first_seen, cells[3] == "lost"};
            found.push_back(carried(practice_mode, *due - box_days[box], cells[4], card));
        }
    }
}

Record read_best(json::Value stored) {
    return carried(survival_mode, {}, "", SurvivalPart{stored["score"].count(game::highest_score)});
}

Record read_daily(json::Value stored) {
    const game::Day day{stored["day"].count(1'000'000)};
    // A round that is under way has yet to be played, so its streak ends the day before.
    if (const json::Value round = stored["unfinished"]; !round.is_null()) {
        const int streak = round["streak_before"].count(longest_streak);
        Record before = carried(daily_mode, day - 1, stored["word"].text(),
                                DailyPart{day - 1, "", std::max(streak - 1, 0)});
        before.result = streak > 0 ? game::Result::won : game::Result::abandoned;
        return before;
    }
    // The lines to paste are the outcome, the marks if there were any moves, and the streak.
    std::vector<std::string> paste;
    stored["paste"].each([&](json::Value line) { paste.emplace_back(line.text()); });
    paste.resize(3);
    const int streak = stored["streak"].count(longest_streak);
    const DailyPart part{day, paste[2].empty() ? "" : paste[1], std::max(streak - 1, 0)};
    Record round = carried(daily_mode, day, stored["word"].text(), part);
    int left = round.lives;
    std::sscanf(paste[0].c_str(), "Hangman %*s won, %2d of %2d", &left, &round.lives);
    round.lives = std::clamp(round.lives, 1, game::most_lives);
    round.misses = std::clamp(round.lives - left, 0, round.lives);
    using enum game::Result;
    round.result = streak > 0 ? won : paste[0].ends_with("lost") ? lost : abandoned;
    return round;
}

/// Returns what the files hold, by their names. The records have no list yet.
std::map<std::string, Records> read_progress(const Paths& files, bool takes_cards) {
    std::map<std::string, Records> by_name;
    for (const os::Path& file : files) {
        const os::Path kind = file.parent_path().filename();
        std::string bytes =
            file.has_extension() ? "" : os::read_if_present(file, SIZE_MAX).value_or("");
        Records& found = by_name[file.filename().string()];
        if (kind == "best" || kind == "daily") {
            json::parse(bytes, [&](json::Value stored) {
                found.push_back(kind == "best" ? read_best(stored) : read_daily(stored));
            });
        } else if (kind == "practice" && takes_cards) {
            read_cards(bytes, found);
        }
    }
    return by_name;
}

/// Returns whether some survival run among `rounds` scored exactly `score`. Old rounds don't say
/// where a run began, but a round that continues one starts with the lives left before it, plus 3
/// or 1.
bool has_run_of(const Records& rounds, int score) {
    std::set<std::int64_t> starts;
    std::int64_t sum = 0;
    int lives_left = 0;
    for (const Record& round : rounds) {
        if (round.mode == survival_mode) {
            const int with_three = std::min(lives_left + 3, game::most_lives);
            if (lives_left == 0 || (round.lives != with_three && round.lives != lives_left + 1)) {
                starts.clear();
            }
            starts.insert(std::exchange(sum, sum + round.points.value_or(0)));
            lives_left = round.result == game::Result::won ? round.lives - round.misses : 0;
            if (starts.contains(sum - score)) {
                return true;
            }
        }
    }
    return false;
}

struct OldList {
    store::ListId id;
    Records rounds;
    std::set<text::Fingerprint> words; ///< Those in its file, and those that were played on it.
    Records former_rounds;             ///< These may have been played on it under another name.
};

/// Returns each list in home or in the history, by its key.
std::map<std::string, OldList> old_lists(const os::Path& home, const Records& history) {
    std::map<std::string, OldList> lists;
    for (const Record& round : history) {
        if (round.kind == Record::Kind::round && round.has_hashed_id()) {
            lists[round.list_key()].rounds.push_back(round);
            lists[round.list_key()].words.insert(text::fingerprint(round.word));
        }
    }
    for (const store::Location& list : store::known_lists(home)) {
        const store::WordStore file(list, "UTF-8"); // Some words of an old encoding will do.
        const auto entries = file.is_missing() ? std::nullopt : glance_at(file);
        std::set<text::Fingerprint>& words = lists[list.name].words;
        for (words::Index index = 0; entries && index < entries->size(); ++index) {
            words.insert(text::fingerprint(entries->word(index)));
        }
    }
    for (auto& [key, list] : lists) {
        list.id = identify(
            store::Location{home / (key.starts_with('/') ? key : key + ".txt"), key, home});
        std::error_code unreadable;
        // A file that has gone may have been under home, and have moved with it.
        for (auto slash = key.find('/');
             slash != std::string::npos && !exists(list.id.file, unreadable);
             slash = key.find('/', slash + 1)) {
            const store::ListId moved =
                identify(store::Location{home / key.substr(slash + 1), key, home});
            list.id = exists(moved.file, unreadable) && !moved.is_in_home() ? moved : list.id;
        }
    }
    return lists;
}

/// Release 1.1 did not rename lists in its backups. So where only those have a name, any list with
/// most of its words may be the one that had it, and takes its rounds. That matters for a best
/// score, which has no word to be placed by. The name keeps the files that are named for it.
void hand_over_former_names(std::map<std::string, OldList>& lists, const os::Path& home,
                            const store::ListLog& log, const Records& stored) {
    for (auto& [name, old] : lists) {
        if (!old.id.is_in_home() || !store::locate_in_home(home, old.id.key).is_unused() ||
            exists(os::Path(old.id.file.string() + ".bak")) || log.position_of(old.id.key) > 0 ||
            std::ranges::count(stored, old.id.key, &Record::list_key) > 0) {
            continue;
        }
        const OldList former = old;
        for (auto& [key, list] : lists) {
            const auto has = [&own = list.words](auto word) { return own.contains(word); };
            if (key != name &&
                2 * std::ranges::count_if(former.words, has) > std::ssize(former.words) &&
                !store::locate_in_home(home, key).built_in) {
                unite(list.former_rounds, former.rounds);
                old = {former.id};
            }
        }
    }
}

/// This says how well an old name fits a list. Each part outweighs all that follow it.
struct Fit {
    bool has_name = false;
    std::size_t led_to = 0; ///< The records that the list's rounds lead to.
    std::size_t words = 0;  ///< The records whose word it has, if that is at least half of them.

    auto operator<=>(const Fit&) const = default;
};

/// Returns where release 1.1 put each word after these rounds. A win with no hint and at most one
/// miss moved a word that was due up, any other win moved it down, and a loss put it in box 0.
std::map<text::Fingerprint, BoxPart> boxes_after(const Records& rounds) {
    std::map<text::Fingerprint, BoxPart> boxes;
    for (const Record& round : rounds) {
        if (!counts_for_practice(round)) {
            continue;
        }
        BoxPart& card =
            boxes.try_emplace(text::fingerprint(round.word), BoxPart{1, round.day, round.day})
                .first->second;
        const bool is_lost = round.result == game::Result::lost;
        const bool is_shaky = !round.hints.empty() || round.misses > 1;
        if (is_lost || is_shaky || card.due <= round.day) {
            card.box = is_lost    ? 0
                       : is_shaky ? std::max<std::size_t>(card.box, 2) - 1
                                  : std::min(card.box + 1, box_days.size() - 1);
            card.due = round.day + box_days[card.box];
        }
        card.was_lost = is_lost || (card.was_lost && card.box < 2);
    }
    return boxes;
}

Fit fit_of(const OldList& list, const std::string& name, const Records& found) {
    Fit fit{name == hashed_name(list.id.file.native()) ||
            (name == "built-in" && list.id.key == store::default_list)};
    const auto cards = boxes_after(list.rounds);
    for (const Record& record : found) {
        const auto is_its_round = [&](const Record& round) {
            return round.mode == daily_mode && round.word == record.word &&
                   round.date() == record.date();
        };
        const auto replayed = cards.find(text::fingerprint(record.word));
        const auto* card = std::get_if<BoxPart>(&record.part);
        const auto* best = std::get_if<SurvivalPart>(&record.part);
        const bool is_led_to = card != nullptr
                                   ? replayed != cards.end() && replayed->second == *card
                               : best != nullptr ? has_run_of(list.rounds, best->total) ||
                                                       has_run_of(list.former_rounds, best->total)
                                                 : std::ranges::any_of(list.rounds, is_its_round);
        fit.led_to += is_led_to ? 1 : 0;
        fit.words += list.words.count(text::fingerprint(record.word));
    }
    fit.words = fit.words * 2 >= found.size() ? fit.words : 0;
    return fit;
}

/// Gives a record an id from its content, so that a second run makes the same record, and so does
/// one on a copy of home.
Record with_id(Record record) {
    record.stamp.id = store::hash_of(to_json(record));
    record.set_time(std::string(record.time));
    return record;
}

Record mark_of(Record::Kind kind, const Records& rounds, bool (*test)(const Record&)) {
    const std::string time = rounds.empty() ? "" : rounds.back().time;
    return with_id(
        {.kind = kind, .time = time, .part = keys_of(rounds, test), .stamp = {.order = 1}});
}

struct Plan {
    bool is_repeat = false;                    ///< The history has been migrated before.
    Records fresh;                             ///< What the history lacks.
    std::map<std::string, std::string> caches; ///< The new name for each old one.
};

/// Gives the records of one old name to the list that fits best, or to each of several that tie.
void place(const std::string& name, const Records& found,
           const std::map<std::string, OldList>& lists, const store::ListLog& log, Plan& plan) {
    std::map<Fit, std::vector<store::ListId>> by_fit{{Fit{}, {}}};
    for (const auto& [key, list] : lists) {
        by_fit[fit_of(list, name, found)].push_back(list.id);
    }
    auto [best, owners] = *by_fit.rbegin();
    owners.resize(best == Fit{} ? 0 : owners.size());
    plan.caches[name] =
        owners.empty() ? name : hashed_name(log.origin_of(log.fate_of(owners.front().key, 0).key));
    if (plan.is_repeat && !best.has_name) {
        // A killed run has already placed it, and the files that remain could fit another list.
        return;
    }
    // Without a sure fit, the records are also kept under the hashed name. They may be of a file
    // outside home that no round names, and a game on that file finds them by that hash.
    if (best < Fit{.led_to = 1}) {
        owners.push_back({name, ""});
    }
    for (const store::ListId& owner : owners) {
        for (Record record : found) {
            record.list = owner.name;
            record.list_id = owner.key;
            // A file that has the list's present name was written after any move, so it goes last.
            record.stamp.order = best.has_name ? 2 : 1;
            plan.fresh.push_back(with_id(std::move(record)));
        }
    }
}

Plan plan_for(const os::Path& home, const os::Path& folder, const Paths& files) {
    const Records stored = read_records(history_in(folder));
    Plan plan;
    for (const os::Path& file : files) {
        unite(plan.fresh,
              file.has_extension() && is_regular_file(file) ? read_records(file) : Records());
    }
    drop_keys(plan.fresh, keys_of(stored));
    Records history = plan.fresh;
    unite(history, stored);
    if (!plan.fresh.empty()) { // The mark goes first, so that a write that is cut short shows none.
        plan.fresh.insert(plan.fresh.begin(),
                          mark_of(Record::Kind::reset, plan.fresh, is_reported));
    }
    // Cards are taken only once. Any that an earlier release makes later have started from nothing,
    // and would undo progress.
    plan.is_repeat = std::ranges::count(stored, Record::Kind::migrated, &Record::kind) > 0;
    const bool takes_cards = exists(folder / "practice") && !plan.is_repeat;
    auto lists = old_lists(home, history);
    const store::ListLog log(home);
    hand_over_former_names(lists, home, log, stored);
    for (const auto& [name, found] : read_progress(files, takes_cards)) {
        place(name, found, lists, log, plan);
    }
    if (takes_cards) {
        plan.fresh.push_back(mark_of(Record::Kind::migrated, history, [](const Record& round) {
            return round.kind == Record::Kind::round && round.has_hashed_id() &&
                   counts_for_practice(round);
        }));
    }
    drop_keys(plan.fresh, keys_of(stored));
    return plan;
}

} // namespace

Records migrate(const os::Path& home, const os::Path& folder, store::Commit commit) {
    if (old_files_in(folder).empty()) {
        return {};
    }
    if (commit == store::Commit::dry_run) {
        return plan_for(home, folder, old_files_in(folder)).fresh;
    }
    const os::GameLock lock(folder / "migrated/.lock", os::GameLock::IfBusy::wait);
    const Paths files = old_files_in(folder); // Another run may have moved them meanwhile.
    const Plan plan = plan_for(home, folder, files);
    try {
        append_records(folder, plan.fresh, os::Sync::now);
        for (const os::Path& file : files) {
            // A deck and a paused round keep their formats, and only get a new name.
            const os::Path kind = file.parent_path().filename();
            const ListCache cache(folder, plan.caches.at(file.filename().string()));
            const os::Path& copy = kind == "decks" ? cache.deck_file : cache.paused_file;
            if ((kind == "decks" || kind == "daily") && !exists(copy)) {
                os::save(copy, os::read_if_present(file, SIZE_MAX).value_or(""));
            }
            const os::Path kept = folder / "migrated" / file.lexically_relative(folder);
            create_directories(kept.parent_path());
            rename(file, exists(kept) ? os::backup_name(kept) : kept);
        }
    } catch (const std::runtime_error& failure) {
        log::debug(failure.what()); // The old files stay, and are read again next time.
        return plan.fresh;
    }
    return {};
}

} // namespace hangman::profile
