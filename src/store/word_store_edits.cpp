// The members of WordStore that change entries.
#include "hangman/log/log.hpp"
#include "hangman/log/progress.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/os/text_file.hpp"
#include "hangman/store/list_log.hpp"
#include "hangman/store/word_store.hpp"
#include "hangman/text/display.hpp"
#include "hangman/words/search.hpp"
#include "hangman/words/sections.hpp"
#include "store/undo_log.hpp"

#include <algorithm>

namespace hangman::store {
namespace {

std::string short_form(std::string_view word) {
    return text::shorten(text::printable(word), 60);
}

void require_valid(const words::EntryView& entry) {
    if (const auto fault = words::fault_in(entry)) {
        throw Error(messages::cannot_add(
            {{"word", short_form(entry.word)}, {"reason", describe(*fault)()}}));
    }
    if (!entry.section.empty() && !words::is_section_name(entry.section)) {
        throw Error(messages::bad_section_name({{"section", short_form(entry.section)}}));
    }
}

EditSummary summary_of(const Additions& done, const words::EntryBatch& entries,
                       EditSummary::Kind kind) {
    EditSummary summary{kind};
    bool has_added = false;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Addition result = done.results[i];
        has_added = has_added || result == Addition::added;
        if ((result == Addition::added || result == Addition::clue_changed) &&
            summary.count++ == 0) {
            summary.word = entries[i].word;
        }
    }
    if (kind == EditSummary::Kind::add && !has_added) {
        summary.kind = summary.count == 0 ? EditSummary::Kind::create : EditSummary::Kind::change;
    }
    return summary;
}

} // namespace

WordStore::Added WordStore::add(const words::EntryBatch& entries, OldClue old_clue,
                                EditSummary::Kind kind, Commit commit) const {
    for (std::size_t i = 0; i < entries.size(); ++i) {
        require_valid(entries[i]);
    }
    require_word_file();
    const auto add_to = [&](WordFile& file, bool exists) {
        Added added{add_entries(file, entries, old_clue), !exists && !location_.built_in};
        added.joined_built_in = file.is_changed() && file.bytes() == location_.built_in;
        return added;
    };
    Added result;
    if (commit == Commit::dry_run) {
        WordFile file(is_missing() ? std::string(location_.built_in.value_or(""))
                                   : os::read_bytes(location_.path),
                      encoding_, location_);
        result = add_to(file, !is_missing());
        file.pieces(); // Refuses what the real edit would.
        return result;
    }
    edit([&](WordFile& file, const os::LockedFile& locked) {
        result = add_to(file, locked.exists());
        return summary_of(result, entries, kind);
    });
    return result;
}

words::EntryBatch WordStore::remove(const words::EntryBatch& unwanted, const Scope& scope) const {
    require_editable();
    Removal removal;
    edit([&](WordFile& file, const os::LockedFile&) {
        removal = remove_entries(file, unwanted, scope);
        if (!removal.absent.empty()) {
            throw_absent(removal.absent, file, scope);
        }
        return EditSummary{EditSummary::Kind::remove, removal.removed.size(),
                           std::string(removal.removed.empty() ? "" : removal.removed.word(0))};
    });
    return std::move(removal.removed);
}

std::vector<words::Entry> WordStore::correct(const Correction& correction) const {
    if (const auto fault = words::fault_in({correction.new_word, correction.clue.value_or("")})) {
        throw Error(messages::cannot_change(
            {{"word", short_form(correction.new_word)}, {"reason", describe(*fault)()}}));
    }
    require_editable();
    Corrected result;
    EditSummary summary;
    edit([&](WordFile& file, const os::LockedFile&) {
        result = correct_entry(file, correction);
        if (result.before.empty()) {
            throw_absent({{correction.old_word}}, file, correction.scope);
        }
        if (result.would_duplicate) {
            throw EditRefused(messages::would_duplicate({{"word", correction.new_word},
                                                         {"old", result.before.front().word},
                                                         {"list", location_.shown()}}));
        }
        const std::string& old_word = result.before.front().word;
        const bool is_new = text::fingerprint(old_word) != text::fingerprint(correction.new_word);
        summary = {EditSummary::Kind::change, 1, old_word, is_new ? correction.new_word : ""};
        return summary;
    });
    end_respelling(summary.word, summary.new_word);
    return result.before;
}

void WordStore::begin_respelling(const std::string& from, const std::string& to) const {
    if (!from.empty() && !to.empty()) {
        ListLog::append(location_.home,
                        {0, ListEvent::Kind::copied, identify(location_).key, to, from});
    }
}

void WordStore::end_respelling(const std::string& from, const std::string& to) const try {
    if (from.empty() || to.empty()) {
        return;
    }
    const words::WordList list = read();
    const text::Fingerprint old_word = text::fingerprint(from);
    for (words::Index index = 0; index < list.size(); ++index) {
        if (text::fingerprint(list.word(index)) == old_word) {
            return;
        }
    }
    ListLog::append(location_.home,
                    {0, ListEvent::Kind::respelled, identify(location_).key, to, from});
} catch (const std::runtime_error& failure) {
    log::debug(failure.what()); // The edit is made, and both spellings have the progress.
}

WordStore::Fixed WordStore::fix(Mending mending) const {
    require_editable();
    Fixed result;
    try {
        edit([&](WordFile& file, const os::LockedFile& locked) {
            result = {repair(file, mending), std::nullopt};
            if (file.is_changed()) {
                result.backup = locked.back_up(file.bytes());
            }
            return EditSummary{EditSummary::Kind::fix};
        });
    } catch (const EditRefused&) {
        if (result.backup) { // A refusal leaves no backup behind.
            std::filesystem::remove(*result.backup);
        }
        throw;
    }
    return result;
}

std::string describe_absent(const words::WordList& list, std::string_view typed,
                            const std::string& place) {
    const std::string word = text::shorten(text::printable(typed), words::longest_entry);
    const auto near = words::nearest(list, word);
    return (near ? messages::absent_but_near : messages::absent)(
        {{"word", word}, {"list", place}, {"near", near.value_or("")}});
}

void WordStore::throw_absent(const words::EntryBatch& absent, const WordFile& file,
                             const Scope& scope) const {
    constexpr std::size_t most_named = 5;
    const bool has_section = scope && !scope->empty();
    const words::WordList list =
        narrowed(words::WordList(std::string(file.text())),
                 has_section ? std::vector{*scope} : std::vector<std::string>{});
    const std::string place =
        has_section ? messages::section_of_list({{"section", *scope}, {"list", location_.shown()}})
                    : location_.shown();
    std::string message;
    for (std::size_t i = 0; i < std::min(absent.size(), most_named); ++i) {
        message += (i == 0 ? "" : "\n") + describe_absent(list, absent.word(i), place);
    }
    if (absent.size() > most_named) {
        message += '\n' + messages::more_absent({{"number", absent.size() - most_named}});
    }
    throw Error(message + ' ' + messages::not_changed());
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

void WordStore::edit(const Change& change) const {
    with_lock([&](os::LockedFile& locked) {
        std::optional<std::string> bytes = read_locked(locked);
        const bool existed = bytes.has_value();
        const bool is_first_use = existed && !locked.exists();
        WordFile file(std::move(bytes).value_or(""),
                      is_first_use ? text::NamedEncoding{} : encoding_, location_);
        const EditSummary summary = change(file, locked);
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
            begin_respelling(summary.word, summary.new_word);
        };
        const bool is_done = locked.replace(pieces, stage_record);
        log.finish(is_done);

        return is_done;
    });
}

} // namespace hangman::store
