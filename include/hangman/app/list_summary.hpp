#pragma once

#include "hangman/store/catalog.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hangman::app {

struct ListSummary {
    store::Location location;
    std::optional<std::size_t> size; ///< Nothing if it can't be read.
    std::string about;               ///< Its opening comment, or why it can't be read.
};

/// The lists in home and the built-in ones. First comes `in_use`, if that is somewhere else.
std::vector<ListSummary> summarise_lists(const store::Location& in_use);

} // namespace hangman::app
