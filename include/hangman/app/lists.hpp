#pragma once

#include "hangman/app/edits.hpp"

#include <string>

// What can be done with a whole list in home.
namespace hangman::app {

/// Returns the place for a list of that name. Throws an Error if no list may have the name.
store::Location list_named(const os::Path& home, const std::string& name);

/// Throws an Error if there is such a list already.
void require_unused(const store::Location& list);

void create_list(const store::Location& list, const Reporter& report);
/// What each player has stored about the list follows it.
void rename_list(const store::Location& list, const store::Location& target,
                 const Reporter& report);
void delete_list(const store::Location& list, const Reporter& report);

} // namespace hangman::app
