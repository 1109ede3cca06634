#pragma once

#include "hangman/words/word_list.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::words {

/// Finds the entries that contain `pattern`, ignoring case. A pattern with `*` or `?` must
/// match the whole entry. An empty one matches all.
std::vector<Index> search(const WordList& list, std::string_view pattern);

/// Whether the list has that entry, in any spelling.
bool contains(const WordList& list, std::string_view word);

/// Returns the entry that `word` is most likely a typo of, or nullopt if none is close.
std::optional<std::string> nearest(const WordList& list, std::string_view word);

} // namespace hangman::words
