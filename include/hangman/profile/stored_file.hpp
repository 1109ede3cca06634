#pragma once

#include "hangman/os/file.hpp"

#include <functional>
#include <optional>
#include <string>

namespace hangman::profile {

/// A StoredFile is a small file of a player's. Reading never changes it. A damaged one is copied to
/// a backup before anything takes its place, and one of a later version is never changed.
class StoredFile {
public:
    struct Format {
        /// Returns nullopt if the bytes are sound or empty, and otherwise what can be kept of them.
        std::optional<std::string> (*salvage)(const std::string& bytes);
        bool (*is_later)(std::string_view bytes) = [](std::string_view) { return false; };
    };

    StoredFile(os::Path path, Format format) : path_(std::move(path)), format_(format) {}

    [[nodiscard]] const os::Path& path() const { return path_; }

    /// Returns "" if it is missing. Otherwise it warns unless it can use the whole file.
    [[nodiscard]] std::string read() const;
    /// Changes its bytes under the file's lock, so that no other game's change is lost. No bytes
    /// mean no file. Throws std::runtime_error.
    void change(const std::function<void(std::string&)>& edit) const;

private:
    os::Path path_;
    Format format_;
};

} // namespace hangman::profile
