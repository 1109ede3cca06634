#pragma once

#include <string_view>
#include <vector>

namespace hangman::words {

/// Returns the answers that an entry such as `couch/sofa` or `big; large` offers, each with its
/// notes, or else the entry alone. docs/rules.md has the rule.
std::vector<std::string_view> alternatives_in(std::string_view entry);

} // namespace hangman::words
