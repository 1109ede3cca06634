#pragma once

#include "hangman/os/file.hpp"

#include <cstdint>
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
