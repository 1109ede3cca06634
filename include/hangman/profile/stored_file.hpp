#pragma once

#include "hangman/os/file.hpp"

#include <functional>
#include <optional>
#include <string>

namespace hangman::profile {

/// A small file of a player's. If it is damaged, or of a later version, it is copied to a backup
/// with a warning before anything takes its place.
class StoredFile {
public:
    /// Returns nullopt if the bytes are sound, and otherwise what can be kept of them.
    using Salvage = std::optional<std::string> (*)(const std::string& bytes);

    StoredFile(os::Path path, Salvage salvage) : path_(std::move(path)), salvage_(salvage) {}

    [[nodiscard]] const os::Path& path() const { return path_; }

    /// Returns "" if it is missing, or with a warning if it can't be read.
    [[nodiscard]] std::string read() const;
    /// Changes its bytes under the file's lock, so that no other game's change is lost. No bytes
    /// mean no file. Throws std::runtime_error.
    void change(const std::function<void(std::string&)>& edit) const;
    /// Does the same, but only warns if it fails.
    void try_to_change(const std::function<void(std::string&)>& edit) const;

private:
    os::Path path_;
    Salvage salvage_;
    mutable bool has_warned_ = false;
};

} // namespace hangman::profile
