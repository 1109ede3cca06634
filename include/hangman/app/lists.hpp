#pragma once

#include "hangman/app/edits.hpp"
#include "hangman/profile/profile.hpp"

#include <string>

// What can be done with a whole list in home.
namespace hangman::app {

/// Returns the place for a list of that name. Throws an Error if no list may have the name.
store::Location list_named(const os::Path& home, const std::string& name);

/// Throws an Error if there is such a list already.
void require_unused(const store::Location& list);

void create_list(const store::Location& list, const Reporter& report);
/// The list's history, deck and daily result follow it.
void rename_list(const store::Location& list, const store::Location& target,
                 profile::Profile& profile, const Reporter& report);
void delete_list(const store::Location& list, const Reporter& report);

} // namespace hangman::app
