#pragma once

#include "hangman/store/word_file.hpp"
#include "hangman/words/entry.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

// Each kind of edit, as applied to a word file in memory.
namespace hangman::store {

/// What becomes of the clue of an entry that the list already has.
enum class OldClue : std::uint8_t {
    fill,    ///< It stays, unless there is none.
    update,  ///< It gives way to a new one.
    replace, ///< It also gives way to no clue.
};

struct Addition {
    enum class Outcome : std::uint8_t { added, already_there, clue_differs, clue_changed };

    Outcome outcome = Outcome::added;
    words::Entry existing; ///< The entry as the list had it, unless it was added.
};

struct Additions {
    std::vector<Addition> results; ///< One for each entry.
    /// The lines, beyond the one in its result, on which an entry lost a clue.
    std::multimap<std::size_t, words::Entry> more_replaced;
    /// The clues that entries brought from another section.
    std::map<std::size_t, std::string> clues_brought;
    std::vector<std::string> new_sections;
    std::string last_section; ///< The section that the entries with none were appended to.
};

/// `entries` must be tidy and have no fault. One with a section goes after that section's last
/// entry, unless the section has it. One without goes at the end, unless the list has it anywhere.
Additions add_entries(WordFile& file, std::span<const words::Entry> entries, OldClue old_clue);

/// The section that an edit keeps to, or nullopt for the whole list. An empty name stands for the
/// lines above the first heading.
using Scope = std::optional<std::string>;

struct Removal {
    std::vector<words::Entry> removed; ///< One for each line, in file order.
    std::vector<std::string> absent;
};

Removal remove_entries(WordFile& file, std::span<const std::string> unwanted,
                       const Scope& scope = {});

struct Correction {
    std::string old_word;
    std::string new_word;
    std::optional<std::string> clue; ///< If it is nullopt, the clue stays.
    Scope scope;
};

struct Corrected {
    std::vector<words::Entry> before; ///< One for each line, in file order.
    bool would_duplicate = false;     ///< A section would have the new word twice.
};

/// Changes an entry where it stands, and keeps its comment.
Corrected correct_entry(WordFile& file, const Correction& correction);

struct Repair {
    std::size_t dropped = 0;
    std::size_t commented_out = 0;
    std::optional<std::string> converted_from;
};

/// Drops duplicates, comments out unplayable lines, and converts to UTF-8. A duplicate with a clue
/// or a comment of its own is commented out, so that no writing is lost.
Repair repair(WordFile& file);

} // namespace hangman::store
