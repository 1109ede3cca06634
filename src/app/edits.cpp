#include "hangman/app/edits.hpp"

#include "hangman/app/settings.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/profile/players.hpp"
#include "hangman/profile/settings_file.hpp"
#include "hangman/store/built_in.hpp"

#include <algorithm>

namespace hangman::app {
namespace {

using store::Addition;

messages::Text text_for_clue_change(std::string_view before, std::string_view after) {
    return after.empty()    ? messages::clue_removed
           : before.empty() ? messages::clue_added
                            : messages::clue_changed;
}

messages::Text text_for(Addition result, std::string_view old_clue, std::string_view clue) {
    switch (result) {
    case Addition::added: return clue.empty() ? messages::added : messages::added_with_clue;
    case Addition::repeated:
    case Addition::already_there: return messages::already_there;
    case Addition::repeat_differs:
    case Addition::clue_differs: return messages::kept_clue;
    case Addition::clue_changed: break;
    }
    return text_for_clue_change(old_clue, clue);
}

messages::Argument place_in(const std::string& list, std::string_view section) {
    return {"list", section.empty()
                        ? list
                        : messages::section_of_list({{"section", section}, {"list", list}})};
}

std::string text_for(const store::EditSummary& edit, const std::string& shown) {
    using enum store::EditSummary::Kind;
    const messages::Argument word{"word", edit.word};
    const messages::Argument list{"list", shown};
    const auto one_or_many = [&](messages::Text one, messages::Plural many) {
        return edit.count == 1 ? one({word, list}) : many(edit.count, {word, list});
    };
    switch (edit.kind) {
    case add: return one_or_many(messages::undid_add, messages::undid_adds);
    case remove: return one_or_many(messages::undid_remove, messages::undid_removes);
    case change: return one_or_many(messages::undid_change, messages::undid_changes);
    case import: return messages::undid_import(edit.count, {list});
    case fix: return messages::undid_fix({list});
    case create: return messages::undid_create({list});
    case move: return messages::undid_move(edit.count, {place_in(shown, edit.word)});
    case sort: return messages::undid_sort({place_in(shown, edit.word)});
    case rename_section:
        return messages::section_renamed({{"old", edit.new_word}, {"new", edit.word}, list});
    case delete_section: return messages::undid_section_deletion({{"section", edit.word}, list});
    case delete_list: break;
    }
    return messages::undid_delete({list});
}

void rename_chosen_sections(const store::Location& list, const store::EditSummary& edit) {
    for (const profile::Player& player : profile::Players(list.home).with_removed()) {
        const profile::SettingsFile file(player.folder);
        // With no list saved, a player has the words.txt of home or of the current folder.
        if ((file.value_of("list").empty() ? list.path.filename() == "words.txt"
                                           : is_saved_list(list, file)) &&
            text::is_same_entry(file.value_of("section"), edit.word, text::Casing::standard)) {
            file.save({{"section", edit.new_word}});
        }
    }
}

} // namespace

Reporter report_to(Frontend& frontend) {
    return [&](const std::string& line) { frontend.say({line, Tone::good}); };
}

void ListEditor::add(const words::EntryBatch& entries, store::OldClue old_clue) const {
    const auto added = store.add(entries, old_clue);
    if (added.created) {
        report(messages::created({{"list", shown}}));
    }
    for (const std::string& section : added.new_sections) {
        report(messages::section_created({{"section", section}}));
    }
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const bool is_new = added.results[i] == Addition::added;
        words::EntryView first = added.in_list(i, entries);
        first.section = is_new && first.section.empty() ? added.last_section : first.section;
        const std::string_view clue = is_new ? first.clue : entries[i].clue;
        const auto tell = [&](const words::EntryView& line) {
            const messages::Text sentence = text_for(added.results[i], line.clue, clue);
            report(sentence({{"word", line.word},
                             {"clue", clue},
                             {"old", line.clue},
                             place_in(shown, line.section)}));
        };
        tell(first);
        for (auto [more, end] = added.more_changed.equal_range(i); more != end; ++more) {
            tell(more->second);
        }
    }
    if (const auto differing = added.count(Addition::clue_differs); differing > 0) {
        report(messages::clues_differ(differing));
    }
    report_surprises(store.location(), added, report);
}

void ListEditor::remove(const words::EntryBatch& unwanted, const store::Scope& scope,
                        store::IfAbsent if_absent) const {
    const words::EntryBatch removed = store.remove(unwanted, scope, if_absent);
    for (std::size_t i = 0; i < removed.size(); ++i) {
        const words::EntryView entry = removed[i];
        report((entry.clue.empty() ? messages::removed : messages::removed_with_clue)(
            {{"word", entry.word}, {"clue", entry.clue}, place_in(shown, entry.section)}));
    }
    if (!removed.empty()) {
        mention_undo();
    } else if (!unwanted.empty()) {
        report(messages::not_changed());
    }
}

void ListEditor::correct(const store::Correction& correction) const {
    const messages::Argument word{"word", correction.new_word};
    for (const words::Entry& before : store.correct(correction)) {
        const messages::Argument list = place_in(shown, before.section);
        const std::string clue = correction.clue.value_or(before.clue);
        if (before.word != correction.new_word) {
            report(messages::respelled({{"old", before.word}, word, list}));
        } else if (clue == before.clue) {
            report(messages::already_there({word, list}));
        }
        if (clue != before.clue) {
            report(text_for_clue_change(before.clue,
                                        clue)({word, {"clue", clue}, {"old", before.clue}, list}));
        }
    }
}

void ListEditor::move(const words::EntryBatch& wanted, const std::string& to,
                      const store::Scope& from) const {
    const store::Moved moved = store.move(wanted, to, from);
    const messages::Argument target = place_in(shown, moved.target);
    if (moved.is_target_new) {
        report(messages::section_created({{"section", moved.target}}));
    }
    for (std::size_t i = 0; i < moved.found.size(); ++i) {
        report((moved.found.section(i) == moved.target ? messages::already_there : messages::moved)(
            {{"word", moved.found.word(i)}, target}));
    }
}

void ListEditor::sort(const store::Scope& scope) const {
    const messages::Argument list = place_in(shown, scope.value_or(""));
    if (const std::size_t moved = store.sort(scope); moved > 0) {
        report(messages::sorted(moved, {list}));
        mention_undo();
    } else {
        report(messages::in_order({list}));
    }
}

store::EditSummary ListEditor::rename_section(const std::string& from,
                                              const std::string& to) const {
    store::EditSummary edit = store.rename_section(from, to);
    rename_chosen_sections(store.location(), edit);
    report(messages::section_renamed({{"old", edit.word}, {"new", to}, {"list", shown}}));
    return edit;
}

void ListEditor::delete_section(const std::string& name) const {
    const store::EditSummary edit = store.delete_section(name);
    report(messages::section_deleted(edit.count, {{"section", edit.word}, {"list", shown}}));
    mention_undo();
}

store::EditSummary ListEditor::undo(std::optional<store::EditSummary::Kind> only) const {
    store::EditSummary edit = store.undo(only);
    if (edit.kind == store::EditSummary::Kind::rename_section) {
        rename_chosen_sections(store.location(), edit.reversed());
    }
    report(text_for(edit, shown));
    if (store.is_missing()) {
        report(messages::list_is_gone());
    }
    return edit;
}

void report_surprises(const store::Location& list, const store::WordStore::Added& added,
                      const Reporter& report) {
    if (added.joined_built_in && list.name != store::default_list) {
        report(messages::joined_built_in({{"list", list.name}}));
    }
    if (added.created && !list.in_home && !list.path.has_parent_path() &&
        list.path.extension() != ".txt") {
        report(messages::taken_for_path(
            {{"name", list.name}, {"path", store::locate_in_home(list.home, list.name).shown()}}));
    }
}

} // namespace hangman::app
