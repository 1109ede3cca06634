#pragma once

#include "hangman/os/file.hpp"
#include "hangman/profile/record.hpp"

#include <functional>
#include <optional>

namespace hangman::profile {

/// `history.jsonl` in a player's folder.
class History {
public:
    explicit History(const os::Path& folder) : path_(folder / "history.jsonl") {}

    /// If it can't be written, this warns once and the game goes on.
    void append(const Record& record);

    /// Reads the oldest first. A damaged line is skipped with a warning, and kept. Throws an Error
    /// if the file is there and can't be read.
    void read(const std::function<void(const Record&)>& use) const;

    /// Moves the rounds of a list in home to its new name, atomically. Other lines stay as they
    /// are.
    void rename_list(const std::string& from, const std::string& to) const;

    /// Renames the file and returns its new name, or nullopt if there is no history.
    [[nodiscard]] std::optional<os::Path> set_aside() const;

private:
    os::Path path_;
    bool has_warned_ = false;
};

} // namespace hangman::profile
