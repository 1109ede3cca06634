#pragma once

#include "hangman/words/entry.hpp"

#include <optional>
#include <string>

namespace hangman::words {

/// Returns the clue with `___` wherever the answer starts a word, whatever its case or accents.
/// Returns nullopt if the clue doesn't give the answer away.
std::optional<std::string> mask_answer(const Entry& entry);

} // namespace hangman::words
