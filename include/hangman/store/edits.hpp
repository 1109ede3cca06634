#pragma once

#include "hangman/store/word_file.hpp"
#include "hangman/words/entry.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

// What each kind of edit does to a word file. None of it touches the disk.
namespace hangman::store {

/// What becomes of the clue of an entry that the list already has.
enum class OldClue : std::uint8_t { keep, replace };

struct Addition {
    enum class Outcome : std::uint8_t { added, already_there, clue_changed };

    Outcome outcome = Outcome::added;
    words::Entry existing; ///< The entry as the list had it; empty if it was added.
};

/// Returns one result for each of `entries`, which must be tidy and have no fault.
std::vector<Addition> add_entries(WordFile& file, std::span<const words::Entry> entries,
                                  OldClue old_clue);

struct Removal {
    std::vector<words::Entry> removed; ///< One for each line, in file order.
    std::vector<std::string> absent;
};

Removal remove_entries(WordFile& file, std::span<const std::string> unwanted);

struct Repair {
    std::size_t dropped = 0;
    std::size_t commented_out = 0;
    std::optional<std::string> converted_from;
};

/// Drops duplicates, comments out unplayable lines, and converts to UTF-8. A duplicate with a clue
/// or a comment of its own is commented out, so that no writing is lost.
Repair repair(WordFile& file);

} // namespace hangman::store
