#pragma once

#include "hangman/store/edits.hpp"

// The edits that reorganise a word file in memory. They move whole lines, and a comment directly
// above an entry goes with it, unless that opens the file, a section or a block.
namespace hangman::store {

struct Moved {
    /// Each line that was asked for, as it was, in the order of the request. Those that were in
    /// the target already have not moved.
    words::EntryBatch found;
    words::EntryBatch absent;
    std::size_t count = 0; ///< How many lines have moved.
    std::string target;    ///< The section's name, as the file spells it.
    bool is_target_new = false;
};

/// Moves entries to the end of a section, which it makes if need be. If that has the word, the two
/// lines become one. Throws EditRefused if a clue or a comment would be lost by that, or if it is
/// not clear which of a word's lines is meant. Without `from`, the sections of `wanted` say that.
Moved move_entries(WordFile& file, const words::EntryBatch& wanted, const std::string& to,
                   const Scope& from = {});

/// Sorts each block by itself, and returns how many entries have changed places. Blank lines and
/// headings part blocks. Skipped lines, and comments that go with no entry, stay where they are.
std::size_t sort_entries(WordFile& file, const Scope& scope = {});

/// Gives each heading of the section the new name, and keeps its marks and spacing.
void rename_section(WordFile& file, std::string_view old_name, std::string_view new_name);

/// Removes the section's headings and lines, and returns how many entries went. A comment that
/// sets the list's letters or theme stays, as does one that introduces the next heading.
std::size_t delete_section(WordFile& file, std::string_view name);

} // namespace hangman::store
