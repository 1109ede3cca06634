#pragma once

#include "hangman/store/word_file.hpp"
#include "hangman/words/entry_batch.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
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

/// What became of one entry that was to be added.
enum class Addition : std::uint8_t {
    added,
    repeated,
    already_there,
    repeat_differs, ///< Another entry of the batch gave the word a different clue, which counts.
    clue_differs,
    clue_changed,
};

struct Additions {
    /// Returns the entry as the list, or an earlier part of the batch, had it. A new entry comes
    /// with any clue that it took from another line.
    [[nodiscard]] words::EntryView in_list(std::size_t i, const words::EntryBatch& batch) const {
        return i < unlike_at.size() && unlike_at[i] > 0 ? unlike[unlike_at[i] - 1] : batch[i];
    }
    [[nodiscard]] std::size_t count(Addition result) const {
        return static_cast<std::size_t>(std::ranges::count(results, result));
    }

    std::vector<Addition> results;        ///< One for each entry.
    words::EntryBatch unlike;             ///< The list's entries that differ from the batch's.
    std::vector<std::uint32_t> unlike_at; ///< For each entry, its number in `unlike` from 1, or 0.
    /// The lines, beyond the one in its result, on which an entry's clue changed.
    std::multimap<std::size_t, words::Entry> more_changed;
    std::vector<std::string> new_sections;
    std::string last_section; ///< The section that the entries with none were appended to.
};

/// `entries` must be tidy and have no fault. One with a section goes after that section's last
/// entry, unless the section has it. One without goes at the end, unless the list has it anywhere.
Additions add_entries(WordFile& file, const words::EntryBatch& entries, OldClue old_clue);

/// The section that an edit keeps to, or nullopt for the whole list. An empty name stands for the
/// lines above the first heading.
using Scope = std::optional<std::string>;

struct Removal {
    words::EntryBatch removed; ///< One for each line, in file order.
    words::EntryBatch absent;
};

/// Goes by the words of `unwanted` alone.
Removal remove_entries(WordFile& file, const words::EntryBatch& unwanted, const Scope& scope = {});

struct Correction {
    std::string old_word;
    std::string new_word;
    std::optional<std::string> clue; ///< If it is nullopt, the clue stays.
    Scope scope;
};

/// Changes an entry where it stands, and keeps its comment. Returns it as it was in each of its
/// sections, in file order. Throws EditRefused if a section would have the new word twice.
std::vector<words::Entry> correct_entry(WordFile& file, const Correction& correction);

struct Repair {
    std::size_t dropped = 0;
    std::size_t commented_out = 0;
    std::optional<std::string> converted_from;
    std::optional<os::Path> backup; ///< The store makes it, if there was something to mend.
};

enum class Mending : std::uint8_t { encoding, all };

/// Makes the file valid UTF-8. A line with bad bytes becomes a comment, with those spelled out. To
/// mend all is also to drop duplicates and comment out unplayable lines. A duplicate with a clue or
/// a comment of its own is commented out, so that no writing is lost.
Repair repair(WordFile& file, Mending mending);

} // namespace hangman::store
