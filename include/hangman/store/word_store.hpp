#pragma once

#include "hangman/importer/source.hpp"
#include "hangman/os/locked_file.hpp"
#include "hangman/store/catalog.hpp"
#include "hangman/store/edits.hpp"
#include "hangman/words/word_list.hpp"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace hangman::store {

enum class Commit : std::uint8_t { write, dry_run };

/// The one way to a list. It reads the file afresh at each call, so hand edits always count. An
/// edit is locked and atomic, and is done whole or not at all. Failures are the exceptions of
/// errors.hpp; warnings go to the log.
class WordStore {
public:
    WordStore(Location location, text::NamedEncoding encoding)
        : location_(std::move(location)), encoding_(std::move(encoding)) {}

    [[nodiscard]] const Location& location() const { return location_; }

    /// Warns of skipped lines, and writes a built-in list to home unless it is a dry run. The list
    /// may be empty, but one of skipped lines alone is NothingToPlay.
    [[nodiscard]] words::WordList load(Commit commit = Commit::write) const;
    /// Loads it, and takes an empty list for NothingToPlay too.
    [[nodiscard]] words::WordList load_playable(Commit commit = Commit::write) const;
    /// Loads it without warning of skipped lines or writing anything.
    [[nodiscard]] words::WordList peek() const;

    /// Makes sure that the file is there, writing a built-in list if need be.
    void require_file() const;
    /// Also makes sure that it is a word file and not another format.
    void require_editable() const;

    struct Added {
        std::vector<Addition> additions; ///< One for each entry.
        bool created = false;
    };
    /// `entries` are tidy. Creates the list if it is missing.
    [[nodiscard]] Added add(std::span<const words::Entry> entries, OldClue old_clue,
                            Commit commit = Commit::write) const;

    /// Returns the entry of each line that it deleted.
    [[nodiscard]] std::vector<words::Entry> remove(std::span<const std::string> unwanted) const;

    struct Fixed {
        Repair repair;
        std::optional<os::Path> backup; ///< It is nullopt if there was nothing to mend.
    };
    [[nodiscard]] Fixed fix() const;

private:
    using Change = std::function<void(WordFile&, const os::LockedFile&)>;

    [[nodiscard]] bool is_missing() const;
    [[noreturn]] void throw_missing() const;
    void require_word_file() const;
    /// May call `change` again, on fresh bytes, if an editor saves the file meanwhile.
    void edit(const Change& change) const;

    Location location_;
    text::NamedEncoding encoding_;
};

} // namespace hangman::store
