#pragma once

#include "hangman/app/frontend.hpp"
#include "hangman/store/word_store.hpp"

#include <functional>
#include <string>
#include <vector>

// The edits that the commands, the menu and the game share.
namespace hangman::app {

/// Takes a line on what an edit did.
using Reporter = std::function<void(const std::string&)>;

Reporter report_to(Frontend& frontend);

/// How an operation talks to the person, in a command or in the menu.
struct Dialog {
    Reporter report;
    Reporter warn;
    /// Asks the question, of any number of lines, with a menu, and returns the choice or nullopt.
    /// The menu never has a picture. If this is empty, there is nobody to ask, and a doubt is an
    /// error.
    std::function<std::optional<std::size_t>(const std::string& question, const Menu& menu)> choose;
};

/// Edits one list, and reports what each edit did.
struct ListEditor {
    const store::WordStore store;
    const Reporter report;
    /// Says how to take an edit back. Only `remove`, `sort` and `delete_section` need it.
    const std::function<void()> mention_undo;
    const std::string shown = store.location().shown();

    void add(const words::EntryBatch& entries, store::OldClue old_clue) const;
    void remove(const words::EntryBatch& unwanted, const store::Scope& scope,
                store::IfAbsent if_absent = store::IfAbsent::refuse) const;
    void correct(const store::Correction& correction) const;
    void move(const words::EntryBatch& wanted, const std::string& to,
              const store::Scope& from) const;
    void sort(const store::Scope& scope) const;
    /// The players who have chosen the section keep it, under its new name.
    store::EditSummary rename_section(const std::string& from, const std::string& to) const;
    void delete_section(const std::string& name) const;
    /// Returns the edit that it took back.
    store::EditSummary undo(std::optional<store::EditSummary::Kind> only = {}) const;
};

/// Says so if entries went into a list other than the one that the user may have meant.
void report_surprises(const store::Location& list, const store::WordStore::Added& added,
                      const Reporter& report);

} // namespace hangman::app
