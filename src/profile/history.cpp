#include "hangman/profile/history.hpp"

#include "hangman/os/environment.hpp"
#include "hangman/profile/list_cache.hpp"
#include "hangman/store/built_in.hpp"
#include "hangman/store/list_log.hpp"
#include "hangman/words/sort.hpp"

#include <map>
#include <unordered_set>

namespace hangman::profile {
namespace {

/// Returns whether the rounds that were stored under `key` are those of `list`.
bool is_key_of(const std::string& key, const store::ListId& list, const os::Path& home) {
    const bool is_name = key.find('/') == std::string::npos;
    const store::Location place =
        is_name ? store::locate_in_home(home, key) : store::Location{home / key, key, home};
    // A link may have been made since, so files are compared. A merged round has only a name, which
    // stands for a file anywhere if home has no such list. What migration could not place has a
    // hash.
    return key == list.key || key == hashed_name(list.key) || identify(place).file == list.file ||
           (key == list.file.stem() && place.is_unused());
}

UseRecord only_those_on(const store::ListId& list, const os::Path& home, const UseRecord& use) {
    return [&, is_its_key = std::map<std::string, bool>()](Record& record) mutable {
        const auto [known, is_new] = is_its_key.try_emplace(record.list_id);
        if (is_new && !record.list_id.empty()) {
            known->second = is_key_of(record.list_id, list, home);
        }
        // A round of release 1.0 has only a name, and so has a list that is chosen from a report.
        if (known->second || (record.list == list.name && !record.is_deleted() &&
                              (record.list_id.empty() || list.file.empty()))) {
            use(record);
        }
    };
}

void follow(Record& record, const store::ListFate& fate, const UseRecord& use) {
    const auto echo = [&](const std::string& word) {
        Record copy = record;
        copy.kind = Record::Kind::carried;
        copy.word = word;
        copy.is_echo = true;
        use(copy);
    };
    if (!fate.section_renames.empty()) {
        record.section = fate.section_of(record.section);
    }
    if (fate.key != record.list_key()) {
        // The daily word comes from the built-in list, which stays when its copy is renamed.
        if (record.mode == daily_mode && record.list_key() == store::default_list) {
            echo(record.word);
        }
        record.list = fate.name;
        record.list_id = fate.key;
    }
    if (!fate.respellings.empty() && record.side == game::Side::word) {
        const std::vector<std::string> spellings = fate.spellings_of(record.word);
        record.word = spellings.front();
        std::for_each(spellings.begin() + 1, spellings.end(), echo);
    }
    use(record);
}

} // namespace

History::History(const Player& player, store::Commit commit) : home_(player.home) {
    for (const os::Path& folder : player.folders()) {
        unite(unstored_, migrate(home_, folder, commit));
        std::ranges::move(os::with_copies(history_in(folder)), std::back_inserter(files_));
    }
}

void History::read_stored(std::string_view holding, const UseRecord& use) const {
    const bool may_repeat = files_.size() > 1 || !unstored_.empty();
    std::unordered_set<RecordKey> seen;
    const auto use_once = [&](Record& record) {
        if (!may_repeat || seen.insert(record.key()).second) {
            use(record);
        }
    };
    for (const os::Path& file : files_) {
        read_records(file, holding, use_once);
    }
    for (Record record : unstored_) {
        use_once(record);
    }
}

void History::read(const Selection& only, const UseRecord& use) const {
    using enum Record::Kind;
    // A mark comes after what it covers, so the marks are read first. Only practice and reports
    // heed them, and only there do ties matter, whose order takes every line to work out.
    const bool reads_all = only.mode.empty() || only.mode == practice_mode;
    Records marks;
    if (reads_all) {
        read_stored("kind", [&](const Record& record) {
            if (record.is_mark()) {
                marks.push_back(record);
            }
        });
    }
    std::unordered_set<RecordKey> hidden;
    std::unordered_set<RecordKey> forgotten;
    std::unordered_set<RecordKey> counted_right;
    for (const auto& [kind, covered] : {std::pair(unreset, &hidden),
                                        {reset, &hidden},
                                        {forget, &forgotten},
                                        {migrated, &forgotten},
                                        {corrected, &counted_right}}) {
        for (const Record& mark : marks) {
            if (const auto& keys = std::get<Covered>(mark.part);
                mark.kind == kind && !hidden.contains(mark.key())) {
                covered->insert(keys.begin(), keys.end());
            }
        }
    }
    const UseRecord pass_on =
        with_current_names(home_, only.list ? only_those_on(*only.list, home_, use) : use);
    read_stored(reads_all ? "" : only.mode, [&](Record& record) {
        if (only.mode.empty() || record.mode == only.mode) {
            record.is_hidden = hidden.contains(record.key());
            record.is_forgotten = forgotten.contains(record.key());
            if (auto* attempt = std::get_if<game::Attempt>(&record.part);
                attempt != nullptr && counted_right.contains(record.key())) {
                attempt->grade = game::Grade::good;
            }
            pass_on(record);
        }
    });
}

Records History::records(const Selection& only) const {
    Records all;
    read(only, [&](const Record& record) { all.push_back(record); });
    unite(all, {});
    return all;
}

RecordKey add_to_history(const Player& player, Record record) {
    record.stamp.id = os::random_number() << 1;
    append_records(player.folder, {record}, record.is_mark() ? os::Sync::now : os::Sync::later);
    record.set_time(std::string(record.time));
    return record.key();
}

Covered keys_of(const Records& records, const std::function<bool(const Record&)>& test) {
    Covered keys;
    for (const Record& record : records) {
        if (!test || test(record)) {
            keys.push_back(record.key());
        }
    }
    return keys;
}

void drop_keys(Records& records, const Covered& unwanted) {
    const std::unordered_set<RecordKey> keys(unwanted.begin(), unwanted.end());
    std::erase_if(records, [&](const Record& record) { return keys.contains(record.key()); });
}

void unite(Records& records, const Records& more) {
    drop_keys(records, keys_of(more));
    records.insert(records.end(), more.begin(), more.end());
    if (!std::ranges::is_sorted(records, {}, &Record::stamp)) {
        words::sort_by(records, std::less(), &Record::stamp);
    }
}

UseRecord with_current_names(const os::Path& home, UseRecord use) {
    using Fates = std::map<std::pair<int, std::string>, store::ListFate>;
    return [lists = store::ListLog(home), fates = Fates(),
            use = std::move(use)](Record& record) mutable {
        const int position = std::exchange(record.list_position, 0);
        const auto [known, is_new] = fates.try_emplace({position, record.list_key()});
        if (is_new) {
            known->second = lists.fate_of(record.list_key(), position);
        }
        follow(record, known->second, use);
    };
}

} // namespace hangman::profile
