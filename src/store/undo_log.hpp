#pragma once

#include "hangman/os/file.hpp"
#include "hangman/os/file_lock.hpp"
#include "hangman/store/catalog.hpp"
#include "hangman/store/undo_record.hpp"

#include <optional>
#include <string>

namespace hangman::store {

/// An UndoLog keeps the records of one list's last edits, a file each in a folder of home. The
/// caller must hold `lock` to change them. Failures are std::system_error.
///
/// A record is staged while its edit or its undo is under way, and only a staged record is ever
/// judged by its checksums. So an edit that a kill cut short leaves no trace, while one that was
/// made and then reverted by another program is still on record.
class UndoLog {
public:
    static constexpr std::size_t most_records = 50;
    static constexpr std::size_t most_bytes = std::size_t{64} << 20;
    static constexpr std::size_t most_lists = 256;

    /// `key` is that of the list's ListId.
    UndoLog(const os::Path& home, const std::string& key);
    explicit UndoLog(const Location& list);

    /// Has the edits of one home take turns, on whatever host. The lock on a list's file can't do
    /// that for an edit that makes, moves or deletes the file.
    [[nodiscard]] static std::optional<os::GameLock> lock(const os::Path& home);
    /// Keeps or drops a record that a kill left staged. `now` is the list's checksum.
    void recover(Checksum now) const;
    /// Writes the record of an edit that is about to be made.
    void stage(const UndoRecord& record) const;
    /// Stages the record in `file` again, as its edit is about to be undone.
    void restage(const os::Path& file) const { rename(file, staged_file()); }
    /// Keeps the staged record if the list has its edit, and otherwise drops it. If that fails, the
    /// record is left for `recover`.
    void finish(bool list_has_edit) const;

    struct Last {
        os::Path file;                    ///< It is empty if the list has no record.
        std::optional<UndoRecord> record; ///< It is nullopt then too, and if the file is damaged.
    };
    [[nodiscard]] Last last() const;

    /// Hands the records over to a list's new name. Those of a deleted list stay with its name.
    void move_to(const UndoLog& other) const;

private:
    [[nodiscard]] os::Path staged_file() const { return folder_ / "new"; }

    os::Path folder_;
};

/// Returns whether there is a record, and it is of the deletion of its list.
inline bool is_deletion(const std::optional<UndoRecord>& record) {
    return record && record->summary.kind == EditSummary::Kind::delete_list;
}

} // namespace hangman::store
