#pragma once

#include "hangman/words/word_list.hpp"

#include <cstdint>

namespace hangman::game {

/// A date, as days since 1 January 1970.
enum class Day : std::int32_t {};

/// The entry for `day` in a list of `size`. Any `size` days in a row give each entry once.
words::Index daily_word(Day day, words::Index size);

} // namespace hangman::game
