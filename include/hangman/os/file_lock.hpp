#pragma once

#include "hangman/os/file.hpp"
#include "hangman/os/scope_exit.hpp"

#include <cstdint>
#include <optional>

// An edit reads a file, changes it and renames a new file over it, so two edits at once would lose
// one of them. A home may be a folder that a class shares, and no one kind of lock holds in all the
// places where that can be:
//
// - The file may not exist yet, and each edit gives it a new inode. So FileLock first takes flock
//   on the folder, which is also the lock that release 1.0 takes.
// - On NFS, flock on a folder covers one host only. So it locks the file too, and a replacement is
//   locked before it takes the file's name. A waiter that wakes on a replaced file locks again.
// - On SMB a lock is mandatory, and I/O through any other descriptor fails with EACCES. So the
//   holder reads and appends through `file()`, and on Linux the lock is on a byte past the end.
// - Some file systems have no locks. Only there is a marker file made, with O_EXCL.
//
// A marker alone was turned down, as a kill leaves it behind and the next edit waits 20 seconds to
// be sure of that, while the system frees a lock at once. So was a classic fcntl lock, which is
// lost when the process closes any descriptor of the file.
//
// tests/cli/shared_folder_test.cpp simulates these file systems. It starts 80 edits at once, with a
// flock that does nothing and again with no locks at all, and none is lost.
namespace hangman::os {

/// Keeps every other hangman from changing one file, which need not exist, while it lives.
class FileLock {
public:
    /// Waits for the lock. `path` must not be a symlink.
    explicit FileLock(const Path& path);

    /// Returns the file that is locked, or null. Where locks are mandatory, as on SMB, all reading
    /// and writing must go through it.
    [[nodiscard]] const File* file() const { return file_ ? &*file_ : nullptr; }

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
    /// It is set while the marker file is ours, and removes that.
    std::optional<ScopeExit> marker_;
};

/// Lets one game at a time do something that takes several steps. It locks an empty file of its
/// own. Where that can't be made or locked, every game goes ahead.
class GameLock {
public:
    enum class IfBusy : std::uint8_t { wait, give_up };

    GameLock(const Path& path, IfBusy if_busy);

    [[nodiscard]] bool is_held_by_another() const { return is_held_by_another_; }

private:
    std::optional<File> file_;
    bool is_held_by_another_ = false;
};

/// Follows symlinks, even to a file that doesn't exist yet.
Path follow_links(Path path);

/// Returns `.NAME.hangman-SUFFIX` beside the file, with a long name cut short.
Path hidden_sibling(const Path& path, std::string_view suffix);

} // namespace hangman::os
