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
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Addition result = done.results[i];
        if ((result == Addition::added || result == Addition::clue_changed) &&
            summary.count++ == 0) {
            summary.word = entries[i].word;
        }
    }
    if (kind == EditSummary::Kind::add && done.count(Addition::added) == 0) {
        summary.kind = summary.count == 0 ? EditSummary::Kind::create : EditSummary::Kind::change;
    }
    return summary;
}

/// Returns the section's name as the file spells it. Throws if the file has no such section.
std::string require_section(const WordStore& store, const WordFile& file, const std::string& name) {
    words::WordList list(std::string{file.text()});
    return store.narrowed(std::move(list), {&name, 1}).sections().front().name;
}

[[noreturn]] void throw_absent(const WordStore& store, const words::EntryBatch& absent,
                               const WordFile& file, const Scope& scope) {
    constexpr std::size_t most_named = 5;
    words::WordList list(std::string{file.text()});
    std::string place = file.shown();
    if (scope && !scope->empty()) {
        list = store.narrowed(std::move(list), {&*scope, 1});
        place = messages::section_of_list({{"section", *scope}, {"list", file.shown()}});
    }
    std::string message;
    for (std::size_t i = 0; i < std::min(absent.size(), most_named); ++i) {
        message += (i == 0 ? "" : "\n") + describe_absent(list, absent.word(i), place);
    }
    if (absent.size() > most_named) {
        message += '\n' + messages::more_absent({{"number", absent.size() - most_named}});
    }
    throw Error(message + ' ' + messages::not_changed());
}

} // namespace

WordStore::Added WordStore::add(const words::EntryBatch& entries, OldClue old_clue,
                                EditSummary::Kind kind, Commit mode,
                                std::span<const std::string> head) const {
    for (std::size_t i = 0; i < entries.size(); ++i) {
        require_valid(entries[i]);
    }
    require_word_file();
    const auto add_to = [&](WordFile& file, bool exists) {
        const bool is_new = !exists && !location_.built_in;
        if (is_new) {
            std::ranges::for_each(head, [&](const std::string& line) { file.append(line); });
        }
        Added added{add_entries(file, entries, old_clue), is_new};
        added.joined_built_in = file.is_changed() && file.bytes() == location_.built_in;
        return added;
    };
    Added result;
    if (mode == Commit::dry_run) {
        WordFile file(is_missing() ? std::string(location_.built_in.value_or(""))
                                   : os::read_bytes(location_.path),
                      encoding_, location_);
        result = add_to(file, !is_missing());
        file.pieces(); // Refuses what the real edit would.
        return result;
    }
    commit([&](WordFile& file, const os::LockedFile& locked) {
        result = add_to(file, locked.exists());
        return summary_of(result, entries, kind);
    });
    return result;
}

words::EntryBatch WordStore::remove(const words::EntryBatch& unwanted, const Scope& scope,
                                    IfAbsent if_absent) const {
    Removal removal;
    edit([&](WordFile& file) {
        removal = remove_entries(file, unwanted, scope);
        if (!removal.absent.empty() && if_absent == IfAbsent::refuse) {
            throw_absent(*this, removal.absent, file, scope);
        }
        if (removal.removed.empty() && scope && !scope->empty()) {
            require_section(*this, file, *scope);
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
    std::vector<words::Entry> before;
    edit([&](WordFile& file) {
        before = correct_entry(file, correction);
        if (before.empty()) {
            throw_absent(*this, {{correction.old_word}}, file, correction.scope);
        }
        const std::string& old_word = before.front().word;
        const bool is_new = text::fingerprint(old_word) != text::fingerprint(correction.new_word);
        return EditSummary{EditSummary::Kind::change, 1, old_word,
                           is_new ? correction.new_word : ""};
    });
    return before;
}

Moved WordStore::move(const words::EntryBatch& wanted, const std::string& to,
                      const Scope& from) const {
    require_section_name(to);
    Moved moved;
    edit([&](WordFile& file) {
        moved = move_entries(file, wanted, to, from);
        if (!moved.absent.empty()) {
            throw_absent(*this, moved.absent, file, from);
        }
        return EditSummary{EditSummary::Kind::move, moved.count, moved.target};
    });
    return moved;
}

std::size_t WordStore::sort(const Scope& scope) const {
    const auto sort_file = [&](WordFile& file) {
        const std::string name = scope ? require_section(*this, file, *scope) : "";
        return EditSummary{EditSummary::Kind::sort, sort_entries(file, scope), name};
    };
    return edit(sort_file).count;
}

EditSummary WordStore::rename_section(const std::string& old_name,
                                      const std::string& new_name) const {
    require_section_name(new_name);
    return edit([&](WordFile& file) {
        const std::string name = require_section(*this, file, old_name);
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
    return edit([&](WordFile& file) {
        const std::string spelled = require_section(*this, file, name);
        return EditSummary{EditSummary::Kind::delete_section, store::delete_section(file, name),
                           spelled};
    });
}

Repair WordStore::fix(Mending mending) const {
    require_editable();
    Repair result;
    try {
        commit([&](WordFile& file, const os::LockedFile& locked) {
            result = repair(file, mending);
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

} // namespace hangman::store
