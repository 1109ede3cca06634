#pragma once

#include "hangman/os/file.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Which file a list's name stands for.
namespace hangman::store {

struct Location {
    os::Path path;
    std::string name; ///< For a list in home, what `-w` takes. For any other, the file's name.
    bool in_home = false;
    /// What to write to `path` when that is missing.
    std::optional<std::string_view> built_in;

    /// The path, fit for a message.
    [[nodiscard]] std::string shown() const;
};

/// The list that `-w` names, or the default one.
Location locate(const std::optional<std::string>& list);

/// `NAME.txt` in home, whatever the current folder holds.
Location locate_in_home(std::string_view name);

/// The lists in home and the built-in ones, sorted by name.
std::vector<Location> known_lists();

} // namespace hangman::store
