#pragma once

#include "hangman/os/file.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Which file a list's name stands for. `home` is the folder of named lists, and need not exist.
namespace hangman::store {

/// A list as the user named it.
struct Location {
    os::Path path;
    std::string name; ///< For a list in home, what `-w` takes. For any other, the file's name.
    os::Path home;
    bool in_home = false;
    /// What to write to `path` when that is missing.
    std::optional<std::string_view> built_in;

    /// Returns the path, fit for a message.
    [[nodiscard]] std::string shown() const;
};

/// Takes a list's name or a path, as `-w` does.
Location locate(const os::Path& home, const std::string& list);

/// Returns `words.txt` or `words/words.txt` in the current folder, if there is one.
std::optional<Location> locate_nearby(const os::Path& home);

/// Returns `NAME.txt` in home, whatever the current folder holds.
Location locate_in_home(const os::Path& home, std::string_view name);

/// Returns the lists in home and the built-in ones, in natural order.
std::vector<Location> known_lists(const os::Path& home);

/// What is the same for a list however it was named: by name, by any path, or through a link.
struct ListId {
    std::string key;  ///< The name of a list in home, or else the absolute path.
    std::string name; ///< The same for a list in home, or else the file's name.
    os::Path file;    ///< The path with its links resolved.

    [[nodiscard]] bool is_in_home() const { return key == name; }
};

ListId identify(const Location& location);

inline bool is_same_list(const Location& a, const Location& b) {
    return identify(a).key == identify(b).key;
}

} // namespace hangman::store
