#pragma once

#include "hangman/words/entry.hpp"

#include <optional>
#include <string>

namespace hangman::words {

/// Returns the clue with `___` wherever it gives away the answer, an alternative or a long word of
/// it, whatever their case or accents. Returns nullopt if it gives away none.
std::optional<std::string> mask_answer(const Entry& entry);

/// Returns the clue as a game shows it. One that is nothing but the answer counts as none, and
/// gives an empty string.
std::string playable_clue(const Entry& entry);

} // namespace hangman::words
