#pragma once

#include "hangman/words/word_list.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace hangman::game {

/// A date, as days since 1 January 1970.
enum class Day : std::int32_t {};

/// The last daily round on one list, as it is stored.
struct DailyResult {
    Day day{};
    int streak = 0; ///< Days won in a row, up to that one.
    std::string word;
    std::vector<std::string> lines_to_paste;
};

/// Returns the entry for `day` in a list of `size`. Any `size` days in a row give each once.
words::Index daily_word(Day day, words::Index size);

} // namespace hangman::game
