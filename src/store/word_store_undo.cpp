// The members of WordStore that take an edit back, or move a whole list.
#include "hangman/messages/lists.hpp"
#include "hangman/os/text_file.hpp"
#include "hangman/store/list_log.hpp"
#include "hangman/store/word_store.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "store/undo_log.hpp"

namespace hangman::store {
namespace {

Checksum checksum_if_present(const std::optional<std::string_view>& bytes) {
    return bytes ? checksum_of({&*bytes, 1}) : Checksum::no_file;
}

os::Path backup_of(const Location& list, const UndoRecord& deletion) {
    return list.home / os::Path(deletion.summary.word).filename();
}

/// Returns the lines that an edit removed, fit for a message.
std::vector<std::string> removed_lines(const UndoRecord& record) try {
    std::vector<std::string> lines;
    if (const auto kind = record.summary.kind;
        kind == EditSummary::Kind::move || kind == EditSummary::Kind::sort) {
        return lines; // These put back each line that they take out.
    }
    for (const UndoRecord::Change& change : record.changes) {
        const std::string removed = text::decode(change.removed, {record.encoding});
        for (words::LineScanner scanner(removed, text::Casing::standard); scanner.next();) {
            if (const std::string_view line = text::trim(scanner.line().text); !line.empty()) {
                lines.push_back("  " + text::printable(line));
            }
        }
    }
    return lines;
} catch (const text::UnknownEncoding&) {
    return {};
}

[[noreturn]] void throw_changed_by_hand(const Location& list, const UndoLog::Last& last) {
    constexpr std::size_t most_shown = 200;
    std::string message = messages::changed_by_hand({{"list", list.shown()}}) + '\n';
    if (is_deletion(last.record)) {
        throw EditRefused(message + messages::deleted_list_is_in(
                                        {{"file", os::shown_path(backup_of(list, *last.record))}}));
    }
    std::vector<std::string> lines = removed_lines(*last.record);
    if (lines.size() > most_shown) {
        lines[most_shown] = messages::more_removed_in({{"file", os::shown_path(last.file)}});
        lines.resize(most_shown + 1);
    }
    throw EditRefused(message + (lines.empty()
                                     ? messages::removed_nothing()
                                     : messages::removed_lines() + '\n' + text::join(lines, "\n")));
}

/// Moves a list's file without overwriting, and has its records follow.
bool move_list(const Location& list, const ListEvent& event, const os::Path& from,
               const os::Path& to) {
    // No event is logged for a link to another list in home, which has no records of its own, or
    // for deleting or restoring the copy of a built-in list, which keeps its records.
    const bool keeps_records = identify(list).key != list.name ||
                               (list.built_in && event.kind != ListEvent::Kind::renamed);
    return keeps_records ? os::rename_without_replacing(from, to)
                         : ListLog::move(list.home, event, from, to);
}

/// Renames a deleted list's backup back. It first removes any built-in list that has been written
/// afresh in its place.
bool restore_deleted(const Location& list, const UndoRecord& record, os::LockedFile& locked) {
    const os::Path backup = backup_of(list, record);
    if (!exists(symlink_status(backup))) {
        throw EditRefused(messages::backup_is_gone({{"file", os::shown_path(backup)}}));
    }
    const Location own = locate_in_home(list.home, identify(list).key);
    return (!locked.exists() || locked.remove()) &&
           move_list(own, {0, ListEvent::Kind::restored, backup.filename().string(), own.name},
                     backup, list.path);
}

[[noreturn]] void throw_damaged(const UndoLog::Last& last) {
    throw EditRefused(messages::undo_damaged({{"file", os::shown_path(last.file)}}));
}

/// An exact copy of a deleted list's backup may give way to the backup, which has the records. A
/// link may not, as removing the list would remove the file that it leads to.
bool is_copy_of_backup(const Location& list, const UndoLog::Last& last, Checksum now) {
    return is_deletion(last.record) && !is_symlink(list.path) &&
           checksum_if_present(
               os::read_if_present(backup_of(list, *last.record), os::largest_file)) == now;
}

/// Returns the last edit, if the list is still as that left it.
UndoLog::Last edit_to_undo(const Location& list, const UndoLog& log, Checksum now,
                           std::optional<EditSummary::Kind> only) {
    log.recover(now);
    UndoLog::Last last = log.last();
    if (last.file.empty() || (only && last.record && last.record->summary.kind != only)) {
        throw EditRefused(messages::no_edit_to_undo({{"list", list.shown()}}));
    }
    if (!last.record) {
        throw_damaged(last);
    }
    if (last.record->after == now || is_copy_of_backup(list, last, now)) {
        return last;
    }
    if (last.record->before != now) {
        throw_changed_by_hand(list, last);
    }
    std::filesystem::remove(last.file);
    throw EditRefused(messages::edit_is_gone({{"list", list.shown()}}));
}

/// Takes back the making of a list. If it took a deleted list's name, its own deletion is logged,
/// so that the older list does not get its rounds when that is restored. If the older one's
/// deletion is not in the log, release 1.1 made both. Their rounds can't be told apart, and stay
/// with the name.
bool remove_created(const Location& list, const UndoLog& log, os::LockedFile& locked) {
    const auto before = log.last().record;
    const bool took_name =
        is_deletion(before) && ListLog(list.home).position_of(before->summary.word) > 0;
    const bool is_removed = locked.remove();
    if (is_removed && took_name) {
        const std::string key = identify(list).key;
        ListLog::append(list.home, {0, ListEvent::Kind::deleted, key, key + undone_ending});
    }
    return is_removed;
}

} // namespace

EditSummary WordStore::undo(std::optional<EditSummary::Kind> only) const {
    require_word_file();
    const UndoLog log(location_);
    EditSummary undone;
    with_lock([&](os::LockedFile& locked) {
        const std::optional<std::string> bytes = read_locked(locked);
        const UndoLog::Last last = edit_to_undo(location_, log, checksum_if_present(bytes), only);
        const UndoRecord& record = *last.record;
        undone = record.summary;
        log.restage(last.file);
        bool is_done = false;
        if (undone.kind == EditSummary::Kind::delete_list) {
            is_done = restore_deleted(location_, record, locked);
        } else if (record.before == Checksum::no_file) {
            is_done = remove_created(location_, log, locked);
        } else if (const auto pieces = bytes ? reversed(record, *bytes) : std::nullopt) {
            is_done = locked.replace(*pieces,
                                     [&] { begin_renaming(undone.reversed(), Direction::undo); });
        } else {
            log.finish(true);
            throw_damaged(last);
        }
        log.finish(!is_done);
        return is_done;
    });
    end_renaming(undone.reversed(), Direction::undo);
    return undone;
}

bool WordStore::has_edit_on_record() const {
    return !UndoLog(location_).last().file.empty();
}

os::Path WordStore::set_aside() const {
    require_editable();
    os::Path backup;
    with_lock([&](os::LockedFile& locked) {
        if (!locked.exists()) {
            throw_missing();
        }
        backup = os::backup_name(location_.path);
        const UndoLog log(location_.home, location_.name);
        const Checksum before = checksum_if_present(read_locked(locked));
        log.recover(before);
        const EditSummary summary{EditSummary::Kind::delete_list, 0, backup.filename().string()};
        log.stage({summary, "UTF-8", before, checksum_if_present(location_.built_in)});
        const ListEvent event{0, ListEvent::Kind::deleted, location_.name, summary.word};
        const bool is_done = move_list(location_, event, location_.path, backup);
        log.finish(is_done);
        return is_done;
    });
    return backup;
}

void WordStore::rename_to(const Location& target) const {
    require_editable();
    with_lock([&](os::LockedFile& locked) {
        if (!locked.exists()) {
            throw_missing();
        }
        UndoLog(location_).recover(checksum_if_present(read_locked(locked)));
        if (!move_list(location_, {0, ListEvent::Kind::renamed, location_.name, target.name},
                       location_.path, target.path)) {
            throw EditRefused(messages::name_taken({{"list", target.name}}));
        }
        return true;
    });
}

} // namespace hangman::store
