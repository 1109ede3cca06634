#include "hangman/profile/merge.hpp"

#include "hangman/json/reader.hpp"
#include "hangman/messages/players.hpp"
#include "hangman/messages/stats.hpp"
#include "hangman/os/file_lock.hpp"
#include "hangman/store/list_log.hpp"
#include "hangman/text/shell.hpp"

#include <set>
#include <sstream>

namespace hangman::profile {
namespace {

/// Returns the player whose folder this is, in the home that the folder belongs to.
Player owner_of(const os::Path& folder) {
    const os::Path path = canonical(folder);
    const bool is_inner = path.parent_path().filename() == "players";
    Player player = Players(path).first();
    player.home = is_inner ? path.parent_path().parent_path() : path;
    return player;
}

/// Returns the records that are in another player's history, which happens once one of the two has
/// been renamed. An equal random id proves that a record is the same. An equal hashed id does not,
/// as two pupils can play alike in one second, so it counts only if `other` also has the first
/// round, and some round has the same word in both.
Covered shared_with(const Records& records, const Records& other) {
    const auto first = std::ranges::find(records, Record::Kind::round, &Record::kind);
    std::set<std::pair<RecordKey, std::string_view>> theirs;
    for (const Record& record : other) {
        theirs.emplace(record.key(), record.word);
    }
    const auto has_key = [&](const Record& record) {
        const auto found = theirs.lower_bound({record.key(), ""});
        return found != theirs.end() && found->first == record.key();
    };
    const auto is_shared = [&](const Record& record) {
        return theirs.contains({record.key(), record.word});
    };
    const bool is_same =
        first != records.end() && has_key(*first) && std::ranges::any_of(records, is_shared);
    return keys_of(records, [&](const Record& own) {
        return has_key(own) && (is_same || !own.has_hashed_id());
    });
}

std::ptrdiff_t rounds_in(const Records& records) {
    return std::ranges::count(records, Record::Kind::round, &Record::kind);
}

bool is_name_before(const std::string& a, const std::string& b) {
    return text::identity(a) < text::identity(b);
}

/// Unites the records of each name. Those that have none go to `unnamed`.
auto gather_by_name(const std::vector<Delivery>& deliveries, const std::string& unnamed) {
    const std::string stand_in = messages::unnamed_player.in(messages::english(), {{"number", 1}});
    std::map<std::string, Records, decltype(&is_name_before)> by_name(is_name_before);
    for (const Delivery& delivery : deliveries) {
        for (const auto& [given, records] : delivery) {
            const bool has_name = !given.empty() && given != stand_in;
            const std::string name = has_name ? given : unnamed;
            require_player_name(name);
            Records own;
            std::ranges::remove_copy_if(records, std::back_inserter(own), &Record::is_echo);
            unite(by_name[name], own);
        }
    }
    return by_name;
}

/// Returns for each name the players who already have some of its records, with those records.
auto find_holders(const Players& players, const auto& by_name,
                  const std::optional<std::string>& unnamed) {
    std::map<std::string, std::vector<std::pair<Player, Covered>>> holders;
    for (const Player& player : players.all()) {
        const Records history = History(player).records();
        for (const auto& [name, records] : by_name) {
            // A player named by `--player` gets the rounds even if another has them, so that a
            // merge into the wrong player can be done again.
            const bool is_named = unnamed && text::identity(name) == text::identity(*unnamed);
            if (const Covered shared = is_named ? Covered() : shared_with(records, history);
                !shared.empty()) {
                holders[name].emplace_back(player, shared);
            }
        }
    }
    return holders;
}

/// Puts each record on the list of its name in this home. It goes on a file if the player plays
/// that very file, or else one of that name that no list in home has.
void name_lists(Records& records, const Records& history, const os::Path& home) {
    const auto name_of = [](const Record& record) {
        return record.list_id == record.list || record.is_deleted()
                   ? record.list
                   : os::Path(record.list).stem().string();
    };
    std::map<std::string, const Record*> files;
    for (const Record& own : history) {
        if (own.list_id.find('/') != std::string::npos) {
            files[own.list_id] = files[name_of(own)] = &own;
        }
    }
    for (const store::Location& list : store::known_lists(home)) {
        files.erase(list.name);
    }
    std::set<std::string> in_use;
    for (const Record& record : records) {
        in_use.insert(record.is_deleted() ? record.list_id : record.list);
    }
    const store::ListLog lists(home);
    for (Record& record : records) {
        // A deleted list arrives under its old name, unless a newer list has that.
        if (const std::string name = name_of(record);
            !name.empty() && !(record.is_deleted() && in_use.contains(name))) {
            const auto file = files.find(files.contains(record.list_id) ? record.list_id : name);
            record.list = file == files.end() ? name : file->second->list;
            record.list_id = file == files.end() ? name : file->second->list_id;
        }
        record.list_position = lists.position_of(record.list_id);
    }
}

void report_resets(const Player& player, const Records& records, std::vector<std::string>& report) {
    for (const Record& record : records) {
        if (record.kind == Record::Kind::reset && !record.is_hidden) {
            report.push_back(notice_of_reset(player, std::get<Covered>(record.part).size()));
        }
    }
}

} // namespace

Delivery delivery_of_home(const os::Path& folder) {
    Delivery delivery;
    for (Player player : Players(folder).all()) {
        player.home = owner_of(folder).home;
        delivery[player.name] = History(player, store::Commit::dry_run).records();
    }
    return delivery;
}

Delivery delivery_of_file(const os::Path& file, std::string text, bool is_for_another) {
    const auto owner = file.filename() == history_in("")
                           ? std::optional(owner_of(absolute(file).parent_path()))
                           : std::nullopt;
    Delivery delivery;
    std::map<std::string, Stamper> stampers;
    std::string name;
    const UseRecord keep = [&](const Record& record) { delivery[name].push_back(record); };
    const UseRecord pass_on = owner ? with_current_names(owner->home, keep) : keep;
    const auto add = [&](json::Value line) {
        name = line["player"].text_or_empty();
        name = name.empty() && owner && !is_for_another ? owner->name : name;
        Record record;
        read_record(line, record);
        stampers[name].stamp(record);
        pass_on(record);
    };
    if (text.find('[') < text.find('{')) {
        return json::parse(text, [&](json::Value rounds) { rounds.each(add); }) ? delivery
                                                                                : Delivery();
    }
    std::istringstream lines(text.find('{') == std::string::npos ? "" : text);
    read_lines(lines, file, {}, add);
    return delivery;
}

std::string notice_of_reset(const Player& player, std::size_t rounds) {
    const bool is_stand_in = player.folder == player.home && player.number;
    const std::string option = is_stand_in ? "" : " --player " + text::shell_word(player.name);
    return messages::rounds_hidden(rounds, {{"command", "hangman stats --reset --undo" + option}});
}

std::vector<std::string> merge(const os::Path& home, const std::vector<Delivery>& deliveries,
                               const std::optional<std::string>& unnamed) {
    const Players players(home);
    auto by_name = gather_by_name(deliveries, unnamed.value_or(players.first().name));
    os::create_private_folder(home);
    const os::GameLock lock(home / ".merging", os::GameLock::IfBusy::wait);
    auto holders = find_holders(players, by_name, unnamed);
    std::vector<std::string> report;
    for (auto& [name, records] : by_name) {
        const auto& own = holders[name];
        auto known = players.find(name);
        // The one player who has some of a new name's rounds was renamed, here or there. So was one
        // whose name has grown from it, as `Ana Lopez` does to make room for another `Ana`. That
        // does not go for the first, whose home may have been copied for each pupil.
        if (own.size() == 1 && own[0].first.folder != home &&
            (!known || text::identity(own[0].first.name).starts_with(text::identity(name)))) {
            known = own[0].first;
        }
        for (const auto& [holder, shared] : own) {
            const std::ptrdiff_t before = rounds_in(records);
            drop_keys(records, shared);
            // Rounds that went to a namesake stay there, which the teacher has to know.
            const std::ptrdiff_t held = before - rounds_in(records);
            if (held > 0 && known && holder.folder != known->folder && holder.folder != home) {
                report.push_back(messages::merged_for_another(
                    held, {{"name", name}, {"player", holder.shown_name()}}));
            }
        }
        const Records history = known ? History(*known).records() : Records();
        drop_keys(records, keys_of(history));
        if (!records.empty()) {
            const Player player = known ? *known : players.add(name);
            name_lists(records, history, home);
            append_records(player.folder, records, os::Sync::now);
            report.push_back((known ? messages::merged : messages::merged_for_new_player)(
                rounds_in(records), {{"player", player.shown_name()}}));
            report_resets(player, records, report);
        }
    }
    return report;
}

} // namespace hangman::profile
