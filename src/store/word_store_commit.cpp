// The members of WordStore that every edit goes through: the lock, the undo record and the log.
#include "hangman/log/log.hpp"
#include "hangman/log/progress.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/os/text_file.hpp"
#include "hangman/store/list_log.hpp"
#include "hangman/store/word_store.hpp"
#include "store/undo_log.hpp"

namespace hangman::store {

void WordStore::begin_renaming(const EditSummary& edit, Direction direction) const {
    if (edit.kind == EditSummary::Kind::change && !edit.new_word.empty()) {
        ListLog::append(location_.home,
                        {0, ListEvent::Kind::copied, identify(location_).key, edit.new_word,
                         edit.word, "", direction == Direction::undo});
    }
}

void WordStore::end_renaming(const EditSummary& edit, Direction direction) const try {
    if (edit.new_word.empty() || edit.new_word == edit.word) {
        return;
    }
    const bool is_word = edit.kind == EditSummary::Kind::change;
    const words::WordList list = is_word ? read() : words::WordList();
    const text::Fingerprint old_word = text::fingerprint(edit.word);
    for (words::Index index = 0; index < list.size(); ++index) {
        if (text::fingerprint(list.word(index)) == old_word) {
            return;
        }
    }
    const auto kind = is_word ? ListEvent::Kind::respelled : ListEvent::Kind::section_renamed;
    ListLog::append(location_.home, {0, kind, identify(location_).key, edit.new_word, edit.word, "",
                                     direction == Direction::undo});
} catch (const std::runtime_error& failure) {
    log::debug(failure.what()); // The edit is made, and the old name still has its rounds.
}

std::optional<std::string> WordStore::read_locked(const os::LockedFile& file) const try {
    return file.exists() ? file.read(os::largest_file)
                         : std::optional<std::string>(location_.built_in);
} catch (const std::system_error& failure) {
    os::throw_unreadable(location_.path, failure.code());
}

void WordStore::with_lock(const std::function<bool(os::LockedFile&)>& attempt) const {
    constexpr int most_tries = 20;
    const auto refused = [&](std::string_view cause) {
        return EditRefused(
            messages::cannot_write({{"list", location_.shown()}, {"reason", cause}}));
    };
    const log::Progress progress(messages::editing({{"list", location_.name}}));
    try {
        if (location_.in_home) {
            os::create_private_folder(location_.home);
        }
        const std::optional<os::GameLock> turn = UndoLog::lock(location_.home);
        ListLog::recover(location_.home);
        for (int tries = 0; tries < most_tries; ++tries) {
            if (os::LockedFile locked(location_.path); attempt(locked)) {
                return;
            }
            log::debug("another program saved the list meanwhile; starting again");
        }
    } catch (const os::CannotReplace& refusal) {
        throw refused(refusal.what());
    } catch (const std::system_error& failure) {
        throw refused(os::cause_of(failure));
    }
    throw refused(messages::keeps_changing());
}

EditSummary WordStore::edit(const std::function<EditSummary(WordFile&)>& change) const {
    require_editable();
    return commit([&](WordFile& file, const os::LockedFile&) { return change(file); });
}

EditSummary WordStore::commit(const Change& change) const {
    EditSummary summary;
    with_lock([&](os::LockedFile& locked) {
        std::optional<std::string> bytes = read_locked(locked);
        const bool existed = bytes.has_value();
        const bool is_first_use = existed && !locked.exists();
        WordFile file(std::move(bytes).value_or(""),
                      is_first_use ? text::NamedEncoding{} : encoding_, location_);
        summary = change(file, locked);
        if (existed && !file.is_changed()) {
            return !is_first_use || locked.replace(file.pieces());
        }
        const std::string_view before = file.bytes();
        const std::vector<std::string_view> pieces = file.pieces();
        const Checksum old_sum = existed ? checksum_of({&before, 1}) : Checksum::no_file;
        const UndoLog log(location_);
        const auto stage_record = [&] {
            try {
                os::create_private_folder(location_.home);
                // The staged record and this one may both be large, so one is held at a time.
                log.recover(old_sum);
                log.stage({summary, file.encoding().name, old_sum, checksum_of(pieces),
                           changes_between(before, pieces)});
            } catch (const std::system_error& failure) {
                throw EditRefused(
                    messages::undo_unsaved({{"list", location_.shown()},
                                            {"folder", os::shown_path(location_.home)},
                                            {"reason", os::cause_of(failure)}}));
            }
            begin_renaming(summary);
        };
        const bool is_done = locked.replace(pieces, stage_record);
        log.finish(is_done);
        return is_done;
    });
    end_renaming(summary);
    return summary;
}

} // namespace hangman::store
