#pragma once

#include "hangman/store/catalog.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hangman::app {

struct ListSummary {
    store::Location location;
    std::optional<std::size_t> size; ///< It is nullopt if the list can't be read.
    std::string about;               ///< Its opening comment, or why it can't be read.
    bool is_out_of_date = false; ///< It is an unedited copy of an earlier release's built-in list.
};

/// Returns the lists in home and the built-in ones, after `in_use` if that is somewhere else.
std::vector<ListSummary> summarise_lists(const store::Location& in_use);

} // namespace hangman::app
