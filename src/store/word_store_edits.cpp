// The members of WordStore that change entries.
#include "hangman/messages/lists.hpp"
#include "hangman/os/text_file.hpp"
#include "hangman/store/word_store.hpp"
#include "hangman/text/display.hpp"
#include "hangman/words/search.hpp"
#include "hangman/words/sections.hpp"

#include <algorithm>

namespace hangman::store {
namespace {

std::string short_form(std::string_view word) {
    return text::shorten(text::printable(word), 60);
}

void require_section_name(std::string_view name) {
    if (!words::is_section_name(name)) {
        throw Error(messages::bad_section_name({{"section", short_form(name)}}));
    }
}

void require_valid(const words::EntryView& entry) {
    if (const auto fault = words::fault_in(entry)) {
        throw Error(messages::cannot_add(
            {{"word", short_form(entry.word)}, {"reason", describe(*fault)()}}));
    }
    if (!entry.section.empty()) {
        require_section_name(entry.section);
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

words::EntryBatch WordStore::remove(const words::EntryBatch& unwanted, const Scope& scope,
                                    IfAbsent if_absent) const {
    require_editable();
    Removal removal;
    edit([&](WordFile& file, const os::LockedFile&) {
        removal = remove_entries(file, unwanted, scope);
        if (!removal.absent.empty() && if_absent == IfAbsent::refuse) {
            throw_absent(removal.absent, file, scope);
        }
        if (removal.removed.empty() && scope && !scope->empty()) {
            require_section(file, *scope);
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
        return EditSummary{EditSummary::Kind::change, 1, old_word,
                           is_new ? correction.new_word : ""};
    });
    return result.before;
}

Moved WordStore::move(const words::EntryBatch& wanted, const std::string& to,
                      const Scope& from) const {
    require_section_name(to);
    require_editable();
    Moved moved;
    edit([&](WordFile& file, const os::LockedFile&) {
        moved = move_entries(file, wanted, to, from);
        if (!moved.absent.empty()) {
            throw_absent(moved.absent, file, from);
        }
        return EditSummary{EditSummary::Kind::move, moved.count, moved.target};
    });
    return moved;
}

std::size_t WordStore::sort(const Scope& scope) const {
    require_editable();
    return edit([&](WordFile& file, const os::LockedFile&) {
               const std::string name = scope ? require_section(file, *scope) : "";
               return EditSummary{EditSummary::Kind::sort, sort_entries(file, scope), name};
           })
        .count;
}

EditSummary WordStore::rename_section(const std::string& old_name,
                                      const std::string& new_name) const {
    require_section_name(new_name);
    require_editable();
    return edit([&](WordFile& file, const os::LockedFile&) {
        const std::string name = require_section(file, old_name);
        if (!text::is_same_entry(name, new_name, file.casing()) &&
            words::WordList(std::string(file.text())).find_section(new_name) != nullptr) {
            throw EditRefused(
                messages::section_taken({{"section", new_name}, {"list", location_.shown()}}));
        }
        store::rename_section(file, name, new_name);
        return EditSummary{EditSummary::Kind::rename_section, 0, name, new_name};
    });
}

EditSummary WordStore::delete_section(const std::string& name) const {
    require_editable();
    return edit([&](WordFile& file, const os::LockedFile&) {
        const std::string spelled = require_section(file, name);
        return EditSummary{EditSummary::Kind::delete_section, store::delete_section(file, name),
                           spelled};
    });
}

std::string WordStore::require_section(const WordFile& file, const std::string& name) const {
    return narrowed(words::WordList(std::string(file.text())), {&name, 1}).sections().front().name;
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

} // namespace hangman::store
