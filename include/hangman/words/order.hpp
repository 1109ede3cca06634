#pragma once

#include "hangman/words/word_list.hpp"

#include <string_view>
#include <vector>

namespace hangman::words {

/// Sorts entries by their letters, ignoring case and accents. A letter that the list makes its own
/// follows its plain form, as ñ follows n.
void sort_alphabetically(const WordList& list, std::vector<Index>& entries);

/// Compares names ignoring case, and runs of digits as numbers: `week2` comes before `week10`.
bool is_naturally_before(std::string_view a, std::string_view b);

} // namespace hangman::words
