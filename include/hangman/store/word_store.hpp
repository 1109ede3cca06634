#pragma once

#include "hangman/os/locked_file.hpp"
#include "hangman/store/arrange.hpp"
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
enum class IfAbsent : std::uint8_t { refuse, pass_over };

/// Every edit of a list goes through its store. It reads the file afresh at each call, so hand
/// edits always count. An edit is locked and atomic, is done whole or not at all, and can be
/// undone. A failure is an Error.
class WordStore {
public:
    explicit WordStore(Location location, text::NamedEncoding encoding = {})
        : location_(std::move(location)), encoding_(std::move(encoding)) {}

    [[nodiscard]] const Location& location() const { return location_; }
    [[nodiscard]] const text::NamedEncoding& encoding() const { return encoding_; }

    /// Reads the file as a word file, and writes nothing. A built-in list that has no file yet
    /// counts as its text. Throws os::Unreadable too.
    [[nodiscard]] words::WordList read() const;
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
    /// `create`. A list that this creates starts with the lines of `head`.
    [[nodiscard]] Added add(const words::EntryBatch& entries, OldClue old_clue,
                            EditSummary::Kind kind = EditSummary::Kind::add,
                            Commit mode = Commit::write,
                            std::span<const std::string> head = {}) const;

    /// Returns the entry of each line that it deleted.
    [[nodiscard]] words::EntryBatch remove(const words::EntryBatch& unwanted,
                                           const Scope& scope = {},
                                           IfAbsent if_absent = IfAbsent::refuse) const;

    /// Returns the entry as it was in each of its sections.
    [[nodiscard]] std::vector<words::Entry> correct(const Correction& correction) const;

    // These are described in arrange.hpp. Names of sections must be trimmed.
    [[nodiscard]] Moved move(const words::EntryBatch& wanted, const std::string& to,
                             const Scope& from = {}) const;
    [[nodiscard]] std::size_t sort(const Scope& scope = {}) const;
    /// It never merges two sections.
    [[nodiscard]] EditSummary rename_section(const std::string& old_name,
                                             const std::string& new_name) const;
    [[nodiscard]] EditSummary delete_section(const std::string& name) const;

    [[nodiscard]] Repair fix(Mending mending) const;

    /// Takes back the last edit, and returns what it was. If `only` is given, an edit of another
    /// kind counts as none.
    [[nodiscard]] EditSummary undo(std::optional<EditSummary::Kind> only = {}) const;
    [[nodiscard]] bool has_edit_on_record() const;

    /// Renames a list in home to a backup, and returns that. `undo` brings it back.
    [[nodiscard]] os::Path set_aside() const;
    /// Renames a list in home, with its undo records and its progress. It never overwrites.
    void rename_to(const Location& target) const;

private:
    enum class Direction : std::uint8_t { edit, undo };

    /// Makes its changes in the file, and says what they are.
    using Change = std::function<EditSummary(WordFile&, const os::LockedFile&)>;

    [[noreturn]] void throw_missing() const;
    void require_word_file() const;
    /// Calls `attempt` under the list's lock, and again while that returns false, as it does when
    /// an editor has saved the file meanwhile.
    void with_lock(const std::function<bool(os::LockedFile&)>& attempt) const;
    /// Writes a change with its undo record. It makes the list if that is missing.
    EditSummary commit(const Change& change) const;
    /// Commits a change to a list that must be there.
    EditSummary edit(const std::function<EditSummary(WordFile&)>& change) const;
    /// These have the rounds follow an edit that gives a word or a section a new name. Progress
    /// follows a word in two steps, so that a kill between them loses none. Before the edit it is
    /// copied to the new spelling. After it, it leaves the old one, unless a section still has
    /// that.
    void begin_renaming(const EditSummary& edit, Direction direction = Direction::edit) const;
    void end_renaming(const EditSummary& edit, Direction direction = Direction::edit) const;
    /// A built-in list that is not written yet counts as its text.
    [[nodiscard]] std::optional<std::string> read_locked(const os::LockedFile& file) const;

    Location location_;
    text::NamedEncoding encoding_;
};

/// Reads the list for a use that can do without it. Returns nullopt if that would be slow or fail.
std::optional<words::WordList> glance_at(const WordStore& store);

/// Says that a word is not in the list, which `place` names, and which word is nearest to it.
std::string describe_absent(const words::WordList& list, std::string_view typed,
                            const std::string& place);

} // namespace hangman::store
