#pragma once

#include <string>
#include <string_view>

namespace hangman::words {

/// An entry whose text is kept elsewhere.
struct EntryView {
    std::string_view word;
    std::string_view clue;
    std::string_view section;

    bool operator==(const EntryView&) const = default;
};

/// A word or phrase, as written.
struct Entry {
    std::string word;
    std::string clue;    ///< Empty if it has none.
    std::string section; ///< Empty if it stands in none.

    bool operator==(const Entry&) const = default;
    operator EntryView() const { return {word, clue, section}; }
};

inline Entry copy_of(const EntryView& entry) {
    return {std::string(entry.word), std::string(entry.clue), std::string(entry.section)};
}

} // namespace hangman::words
