#pragma once

#include "hangman/os/file.hpp"
#include "hangman/store/undo_record.hpp"

#include <optional>
#include <string>
#include <vector>

namespace hangman::store {

/// The records of one list's last edits, a file each in a folder of home. The list's lock covers
/// them. Failures are std::system_error.
///
/// A record is written before its edit, and dropped after its undo. So a kill can leave one whose
/// edit is not in the list, which shows in its checksums; such a record is dropped when it is met.
class UndoLog {
public:
    static constexpr std::size_t most_records = 50;
    static constexpr std::size_t most_bytes = std::size_t{64} << 20;
    static constexpr std::size_t most_lists = 256;

    /// `key` is that of the list's ListId.
    UndoLog(const os::Path& home, const std::string& key);

    /// Drops any record that a kill has left, given the list's checksum. Call it before `push`.
    void drop_unfinished(Checksum now) const { static_cast<void>(last(now)); }
    /// Returns the record's file.
    os::Path push(const UndoRecord& record) const;

    struct Last {
        os::Path file;
        std::optional<UndoRecord> record; ///< It is nullopt if the file is damaged.
    };
    /// Returns the newest record, given the list's checksum as it is now.
    [[nodiscard]] std::optional<Last> last(Checksum now) const;

    /// Hands the records over to a list's new name. Those of a deleted list stay with its name.
    void move_to(const UndoLog& other) const;

private:
    /// Returns the records' files, oldest first.
    [[nodiscard]] std::vector<os::Path> files() const;
    [[nodiscard]] os::Path next_file() const;
    void make_folder() const;

    os::Path folder_;
};

} // namespace hangman::store
