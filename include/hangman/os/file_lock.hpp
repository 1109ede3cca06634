#pragma once

#include "hangman/os/file.hpp"

#include <optional>

namespace hangman::os {

/// Keeps every other hangman from changing one file, which need not exist, while it lives.
///
/// It locks the folder, which covers a file that is yet to be made and is the lock that release 1.0
/// takes. On NFS that holds on one host only, so it locks the file too. Where files can't be
/// locked, it makes a marker file beside this one.
class FileLock {
public:
    /// Waits for the lock. `path` must not be a symlink.
    explicit FileLock(const Path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    /// Locks the file if that is not done yet. Another host may have made it since it was absent.
    void lock_file(const Path& path);
    /// Extends the lock to a file that is about to take this one's place.
    void extend_to(File successor);
    /// Syncs the folder, if the file system can.
    void sync_folder() const;

private:
    void make_marker(const Path& path);

    File folder_;
    std::optional<File> file_;
    std::optional<File> successor_;
    std::optional<Path> marker_;
};

/// Follows symlinks, even to a file that doesn't exist yet.
Path follow_links(Path path);

/// Returns `.NAME.hangman-SUFFIX` beside the file, with a long name cut short.
Path hidden_sibling(const Path& path, std::string_view suffix);

} // namespace hangman::os
