#include "hangman/store/list_log.hpp"

#include "hangman/json/reader.hpp"
#include "hangman/json/writer.hpp"
#include "hangman/log/log.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/messages/players.hpp"
#include "hangman/messages/stats.hpp"
#include "hangman/os/locked_file.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/lines.hpp"
#include "hangman/words/search.hpp"
#include "hangman/words/sort.hpp"
#include "store/undo_log.hpp"

#include <fcntl.h>

#include <array>
#include <ranges>
#include <tuple>

namespace hangman::store {
namespace {

constexpr std::array<std::string_view, 6> event_names{"copied",  "respelled", "section-renamed",
                                                      "renamed", "deleted",   "restored"};

// These are in a folder of their own, as an edit has the lock on home while it writes them.
constexpr std::string_view log_file = "events/lists.jsonl", pending_file = "events/pending.json";

os::GameLock lock_events(const os::Path& home) {
    return {home / "events/.lock", os::GameLock::IfBusy::wait};
}

std::string bytes_of(const os::Path& file) {
    return os::read_if_present(file, SIZE_MAX).value_or("");
}

/// Returns whether anything has this name, even a link that leads nowhere.
bool is_taken(const os::Path& path) {
    return exists(symlink_status(path));
}

std::optional<ListEvent> parse_event(std::string line) {
    std::optional<ListEvent> event;
    json::parse(line, [&](json::Value value) {
        std::ignore = value["version"].count(1);
        event = ListEvent{value["position"].count(INT32_MAX / 2),
                          value["event"].one_of<ListEvent::Kind>(event_names),
                          std::string(value["list"].text()),
                          std::string(value["to"].text()),
                          std::string(value["word"].text_or_empty()),
                          std::string(value["sample"].text_or_empty()),
                          !value["undo"].is_null()};
    });
    return event;
}

std::string line_of(const ListEvent& event) {
    json::Writer out(json::Charset::ascii);
    out.object().field("version", 1).field("position", event.position);
    out.field("event", event_names[static_cast<std::size_t>(event.kind)]).field("list", event.list);
    out.field("to", event.to).field("word", json::or_null(event.word));
    return out.field_if_set("sample", event.sample).field_if_set("undo", event.is_undo).take();
}

void write_event(const os::Path& home, const ListEvent& event) {
    os::append_lines(home / log_file, line_of(event), os::Sync::now);
}

std::string sample_of(const os::Path& file) {
    const words::WordList list(bytes_of(file));
    return text::join(words::even_sample(list.size(), 10), "\n",
                      [&](words::Index i) { return list.word(i); });
}

/// A list that was empty, or not in UTF-8, has no sample, and any file passes for it.
bool has_half_of(const std::string& sample, const os::Path& file) {
    const words::WordList list(bytes_of(file));
    const words::WordList old(sample);
    const auto is_kept = [&](words::Index i) { return words::find(list, old.word(i)).has_value(); };
    return 2 * std::ranges::count_if(words::indices_below(old.size()), is_kept) >= old.size();
}

/// Drops the edit that `undo` takes back, with any after it. Returns false if it is not there.
bool cancel(ListFate::Changes& changes, const ListEvent& undo) {
    const auto edit = std::find_if(changes.rbegin(), changes.rend(), [&](const auto& change) {
        const ListEvent& event = change.second;
        return !event.is_undo && event.kind == undo.kind &&
               text::fingerprint(event.to) == text::fingerprint(undo.word) &&
               change.first == text::fingerprint(undo.to);
    });
    const bool is_there = edit != changes.rend();
    changes.erase(is_there ? edit.base() - 1 : changes.end(), changes.end());
    return is_there;
}

/// Returns the move that is pending, if its file has gone.
std::optional<ListEvent> pending_if_moved(const os::Path& home) {
    const auto event = parse_event(bytes_of(home / pending_file));
    const std::string ending = event && event->kind == ListEvent::Kind::restored ? "" : ".txt";
    return event && !is_taken(home / (event->list + ending)) ? event : std::nullopt;
}

/// Logs the pending move. A kill may cut it short, as each step does no harm if it is done again.
void finish_move(const os::Path& home) {
    if (const auto event = pending_if_moved(home)) {
        try {
            if (event->kind == ListEvent::Kind::renamed) {
                UndoLog(home, event->list).move_to({home, event->to});
            }
        } catch (const std::system_error& failure) {
            log::warn(messages::undo_not_moved({{"reason", os::cause_of(failure)}}));
        }
        write_event(home, *event);
    }
    remove(home / pending_file);
}

} // namespace

std::vector<std::string> ListFate::spellings_of(const std::string& word) const {
    std::vector<std::string> spellings{word};
    std::vector prints{text::fingerprint(word)};
    for (const auto& [print, event] : respellings) {
        const auto place = std::ranges::find(prints, print) - prints.begin();
        if (place == std::ssize(prints)) {
            continue;
        }
        if (event.kind == ListEvent::Kind::respelled) {
            prints.erase(prints.begin() + place);
            spellings.erase(spellings.begin() + place);
        }
        if (std::ranges::count(prints, text::fingerprint(event.to)) == 0) {
            prints.push_back(text::fingerprint(event.to));
            spellings.push_back(event.to);
        }
    }
    return spellings;
}

std::string ListFate::section_of(std::string section) const {
    for (const auto& [print, event] : section_renames) {
        section = text::fingerprint(section) == print ? event.to : section;
    }
    return section;
}

ListLog::ListLog(const os::Path& home) {
    try {
        // A move may end meanwhile, so its pending line is read before the log that it goes to.
        if (const auto event = pending_if_moved(home)) {
            events_.push_back(*event);
        }
        for (const os::Path& file : os::with_copies(home / log_file)) {
            const std::string bytes = bytes_of(file);
            std::string_view rest = bytes;
            for (std::size_t number = 1; !rest.empty(); ++number) {
                const std::string line(text::take_line(rest));
                if (const auto event = parse_event(line)) {
                    events_.push_back(*event);
                } else if (!text::trim(line).empty()) {
                    log::warn_once(
                        messages::damaged_round({{"file", file.string()}, {"line", number}}));
                }
            }
        }
    } catch (const std::system_error& failure) {
        log::warn_once(messages::cannot_read_file(
            {{"file", (home / log_file).string()}, {"reason", os::cause_of(failure)}}));
    }
    const auto fields = [](const ListEvent& event) {
        return std::tie(event.position, event.kind, event.list, event.to, event.word);
    };
    words::sort_by(events_, std::less(), fields);
    events_.erase(std::ranges::unique(events_, {}, fields).begin(), events_.end());
    find_unlogged_moves(home);
}

/// Finds the moves that were made without the log. A list counts as deleted if its last undo record
/// is its deletion, as release 1.1 left it. It counts as restored if its backup has gone and its
/// name has a file with its words, as after a rename by hand, which an edit may have followed.
void ListLog::find_unlogged_moves(const os::Path& home) try {
    for (const os::Path& file : os::paths_in(home)) {
        const std::string backup = file.filename().string();
        if (!backup.ends_with(".bak")) {
            continue;
        }
        const Location list = locate_in_home(home, backup.substr(0, backup.rfind(".txt")));
        if (position_of(list.name) > 0 || list.built_in || is_taken(list.path)) {
            continue;
        }
        if (const auto last = UndoLog(home, list.name).last().record;
            is_deletion(last) && last->summary.word == backup) {
            unlogged_.push_back(
                placed_last({0, ListEvent::Kind::deleted, list.name, backup, "", sample_of(file)}));
        }
    }
    for (const ListEvent& event : events_) {
        if (event.kind == ListEvent::Kind::deleted && event.position == position_of(event.to) &&
            !event.to.ends_with(undone_ending) && !is_taken(home / event.to) &&
            exists(home / (event.list + ".txt")) &&
            has_half_of(event.sample, home / (event.list + ".txt"))) {
            unlogged_.push_back(placed_last({0, ListEvent::Kind::restored, event.to, event.list}));
        }
    }
    events_.insert(events_.end(), unlogged_.begin(), unlogged_.end());
} catch (const std::system_error& failure) {
    log::debug(failure.what());
}

int ListLog::position_of(const std::string& key) const {
    const auto last = std::find_if(events_.rbegin(), events_.rend(), [&](const ListEvent& event) {
        return event.list == key || (event.moves_list() && event.to == key);
    });
    return last == events_.rend() ? 0 : last->position;
}

ListFate ListLog::fate_of(const std::string& key, int position) const {
    ListFate fate{key, key};
    for (bool is_cancelled = false; const ListEvent& event : events_) {
        const bool deletes = event.kind == ListEvent::Kind::deleted;
        if (fate.is_deleted() && deletes && event.to == fate.key) {
            break; // Its backup is gone, as a later deletion has taken that name.
        }
        if (event.position <= position || event.list != fate.key) {
            continue;
        }
        if (event.moves_list()) {
            fate.key = event.to;
            fate.name = deletes ? event.list : event.to;
            continue;
        }
        auto& changes = event.kind == ListEvent::Kind::section_renamed ? fate.section_renames
                                                                       : fate.respellings;
        // `respelled` is the second step of its edit, and shares the lot of the first.
        is_cancelled =
            event.is_undo &&
            (event.kind == ListEvent::Kind::respelled ? is_cancelled : cancel(changes, event));
        if (!is_cancelled) {
            changes.emplace_back(text::fingerprint(event.word), event);
        }
    }
    return fate;
}

std::string ListLog::origin_of(std::string key) const {
    for (const ListEvent& event : std::views::reverse(events_)) {
        if (event.moves_list() && event.list == key) { // An earlier list had the name until then.
            return key + '/' + std::to_string(event.position);
        }
        key = event.moves_list() && event.to == key ? event.list : key;
    }
    return key;
}

ListEvent ListLog::placed_last(ListEvent event) const {
    event.position =
        1 + std::max(position_of(event.list), event.moves_list() ? position_of(event.to) : 0);
    return event;
}

void ListLog::append(const os::Path& home, const ListEvent& event) {
    const os::GameLock lock = lock_events(home);
    write_event(home, ListLog(home).placed_last(event));
}

bool ListLog::move(const os::Path& home, const ListEvent& event, const os::Path& from,
                   const os::Path& to) {
    const os::GameLock lock = lock_events(home);
    // The log is opened first, so that a move that could not be logged is refused.
    create_directories((home / log_file).parent_path());
    std::ignore = os::File(home / log_file, O_WRONLY | O_CREAT);
    ListEvent next = ListLog(home).placed_last(event);
    if (next.kind == ListEvent::Kind::deleted) {
        next.sample = sample_of(home / (next.list + ".txt"));
    }
    os::save(home / pending_file, line_of(next));
    const bool is_moved = os::rename_without_replacing(from, to);
    try {
        finish_move(home);
    } catch (const std::system_error& failure) {
        log::debug(failure.what()); // The pending line counts, until the next edit logs it.
    }
    return is_moved;
}

void ListLog::recover(const os::Path& home) {
    if (std::error_code unreadable; exists(home / pending_file, unreadable)) {
        const os::GameLock lock = lock_events(home);
        finish_move(home);
    }
    for (const ListEvent& event : ListLog(home).unlogged_) {
        write_event(home, event);
    }
}

} // namespace hangman::store
