#pragma once

#include "hangman/app/edits.hpp"

// What can be seen of, and done with, whole lists in home.
namespace hangman::app {

struct ListSummary {
    store::Location location;
    std::optional<std::size_t> size; ///< It is nullopt if the list can't be read.
    std::string about;               ///< Its opening comment, or why it can't be read.
    bool is_out_of_date = false; ///< It is an unedited copy of an earlier release's built-in list.
    bool has_sections = true;    ///< A list that can't be read yet may have some.
};

/// Returns the lists in home and the built-in ones, after `in_use` if that is somewhere else.
std::vector<ListSummary> summarise_lists(const store::WordStore& in_use);

/// Returns the place for a list of that name in the home of `in_use`. Throws an Error if no list
/// may have the name.
store::Location list_named(const store::Location& in_use, const std::string& name);
/// Also throws an Error if there is such a list already.
store::Location unused_list_named(const store::Location& in_use, const std::string& name);

/// What each player has stored about the list follows it.
void rename_list(const store::Location& list, const store::Location& target,
                 const Reporter& report);

void delete_list(const store::Location& list, const Reporter& report);

} // namespace hangman::app
