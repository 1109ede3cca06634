#pragma once

#include "hangman/os/file_lock.hpp"

#include <sys/stat.h>

#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace hangman::os {

/// Replacing the file would change more than its bytes. `what()` states the cause and the remedy.
class CannotReplace : public std::runtime_error {
    using runtime_error::runtime_error;
};

/// Locks a file, which need not exist, to read and atomically replace it. Symlinks are followed.
class LockedFile {
public:
    explicit LockedFile(const Path& path);

    [[nodiscard]] bool exists() const { return before_.has_value(); }
    /// Returns an empty string if the file doesn't exist.
    [[nodiscard]] std::string read(std::size_t limit) const;

    /// Writes and syncs `pieces` as the file, keeping its mode, owner and symlinks. Returns
    /// false and changes nothing if another program has saved it since it was locked.
    /// `before_rename` runs when all that remains is to put the new file in place.
    [[nodiscard]] bool replace(std::span<const std::string_view> pieces,
                               const std::function<void()>& before_rename = {});
    /// Deletes the file. Returns false if another program has saved it since it was locked.
    [[nodiscard]] bool remove();

    /// Saves `bytes` beside the file under a new name, with the file's mode.
    [[nodiscard]] Path back_up(std::string_view bytes) const;

private:
    void require_replaceable() const;
    [[nodiscard]] File write_scratch(std::span<const std::string_view> pieces) const;
    [[nodiscard]] bool is_unchanged() const;

    Path path_;
    Path scratch_;
    FileLock lock_;
    std::optional<struct stat> before_;
};

/// Replaces or creates a small file of the program's own, and its folder.
void save(const Path& path, std::string_view bytes);

} // namespace hangman::os
