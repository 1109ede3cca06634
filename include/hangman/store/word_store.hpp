#pragma once

#include "hangman/os/locked_file.hpp"
#include "hangman/store/catalog.hpp"
#include "hangman/store/edits.hpp"
#include "hangman/store/undo_record.hpp"
#include "hangman/words/word_list.hpp"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace hangman::store {

enum class Commit : std::uint8_t { write, dry_run };

/// The one way to a list. It reads the file afresh at each call, so hand edits always count. An
/// edit is locked and atomic, is done whole or not at all, and can be undone. Failures are the
/// exceptions of errors.hpp; warnings go to the log.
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
    /// Loads it if that is quick and needs no warning or error, and otherwise returns nullopt.
    [[nodiscard]] std::optional<words::WordList> try_peek() const;

    /// Returns the part of this list that `names` choose, or all of it if there are none.
    [[nodiscard]] words::WordList narrowed(words::WordList list,
                                           std::span<const std::string> names) const;

    [[nodiscard]] bool is_missing() const;
    /// Makes sure that the file is there, writing a built-in list if need be.
    void require_file() const;
    /// Also makes sure that it is a word file and not another format.
    void require_editable() const;

    struct Added : Additions {
        bool created = false;
        bool joined_built_in = false; ///< The entries are the first changes to a built-in list.
    };
    /// `entries` are tidy. Creates the list if it is missing. `kind` is `add`, `import` or
    /// `create`.
    [[nodiscard]] Added add(const words::EntryBatch& entries, OldClue old_clue,
                            EditSummary::Kind kind = EditSummary::Kind::add,
                            Commit commit = Commit::write) const;

    /// Returns the entry of each line that it deleted.
    [[nodiscard]] words::EntryBatch remove(const words::EntryBatch& unwanted,
                                           const Scope& scope = {}) const;

    /// Returns the entry as it was on each of its lines.
    [[nodiscard]] std::vector<words::Entry> correct(const Correction& correction) const;

    struct Fixed {
        Repair repair;
        std::optional<os::Path> backup; ///< It is nullopt if there was nothing to mend.
    };
    [[nodiscard]] Fixed fix() const;

    /// Takes back the last edit, and returns what it was. If `only` is given, an edit of another
    /// kind counts as none.
    [[nodiscard]] EditSummary undo(std::optional<EditSummary::Kind> only = {}) const;

    /// Renames a list in home to a backup, and returns that. `undo` brings it back.
    [[nodiscard]] os::Path set_aside() const;
    /// Renames a list in home, with its undo records. It never overwrites.
    void rename_to(const Location& target) const;

private:
    /// Makes its changes in the file, and says what they are.
    using Change = std::function<EditSummary(WordFile&, const os::LockedFile&)>;

    [[noreturn]] void throw_missing() const;
    [[noreturn]] void throw_absent(const words::EntryBatch& absent, const WordFile& file,
                                   const Scope& scope) const;
    void require_word_file() const;
    /// Calls `attempt` under the list's lock, and again while that returns false, as it does when
    /// an editor has saved the file meanwhile.
    void with_lock(const std::function<bool(os::LockedFile&)>& attempt) const;
    void edit(const Change& change) const;
    /// A built-in list that is not written yet counts as its text.
    [[nodiscard]] std::optional<std::string> read_locked(const os::LockedFile& file) const;

    Location location_;
    text::NamedEncoding encoding_;
};

} // namespace hangman::store
