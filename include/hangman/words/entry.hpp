#pragma once

#include <string>

namespace hangman::words {

/// A word or phrase, as written.
struct Entry {
    std::string word;
    std::string clue;    ///< Empty if it has none.
    std::string section; ///< Empty if it stands in none.

    bool operator==(const Entry&) const = default;
};

} // namespace hangman::words
