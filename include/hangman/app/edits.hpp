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

void add_entries(const store::WordStore& store, const std::vector<words::Entry>& entries,
                 store::OldClue old_clue, const Reporter& report);
void remove_entries(const store::WordStore& store, const std::vector<std::string>& unwanted,
                    const Reporter& report);

} // namespace hangman::app
