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
    /// If it is empty, there is nobody to ask, and a doubt is an error.
    std::function<std::optional<std::size_t>(const std::string& question, const Menu& menu)> choose;
};

void add_entries(const store::WordStore& store, const words::EntryBatch& entries,
                 store::OldClue old_clue, const Reporter& report);
/// Returns whether it removed any.
bool remove_entries(const store::WordStore& store, const words::EntryBatch& unwanted,
                    const store::Scope& scope, const Reporter& report,
                    store::IfAbsent if_absent = store::IfAbsent::refuse);
void correct_entry(const store::WordStore& store, const store::Correction& correction,
                   const Reporter& report);
void move_entries(const store::WordStore& store, const words::EntryBatch& wanted,
                  const std::string& to, const store::Scope& from, const Reporter& report);
/// Returns whether any was out of order.
bool sort_entries(const store::WordStore& store, const store::Scope& scope, const Reporter& report);
/// The players who have chosen the section keep it, under its new name.
store::EditSummary rename_section(const store::WordStore& store, const std::string& old_name,
                                  const std::string& new_name, const Reporter& report);
void delete_section(const store::WordStore& store, const std::string& name, const Reporter& report);
/// Returns the edit that it took back.
store::EditSummary undo_edit(const store::WordStore& store, const Reporter& report,
                             std::optional<store::EditSummary::Kind> only = {});

/// Says so if entries went into a list other than the one that the user may have meant.
void report_surprises(const store::Location& list, const store::WordStore::Added& added,
                      const Reporter& report);

} // namespace hangman::app
