#pragma once

#include <string_view>
#include <vector>

namespace hangman::words {

/// Returns the answers that an entry such as `couch/sofa` or `big; large` offers, each with its
/// notes, or else the entry alone. docs/rules.md has the rule.
std::vector<std::string_view> alternatives_in(std::string_view entry);

/// Whether `meaning` is all of `clue`, or among the meanings that are joined in it by `; `.
bool has_meaning(std::string_view clue, std::string_view meaning);

} // namespace hangman::words
