#pragma once

#include "hangman/messages/text.hpp"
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
    /// What the file is, as "an Excel workbook", unless it is a word file. It then can't be edited.
    messages::Text other_format;
    bool is_brief = false; ///< Messages leave out its folder, which would crowd a game or a menu.

    /// Returns whether no list has this name or path.
    [[nodiscard]] bool is_unused() const;
    /// Returns the path, fit for a message.
    [[nodiscard]] std::string shown() const;
    /// Returns the list of that name in the same home, as brief as this one.
    [[nodiscard]] Location sibling(std::string_view list) const;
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
    /// The name of a list in home, `./` and the path from home of another file under it, or else
    /// the absolute path. So no key depends on where home is.
    std::string key;
    std::string name; ///< The name of a list in home, or else the file's name.
    os::Path file;    ///< The path with its links resolved.

    [[nodiscard]] bool is_in_home() const { return key == name; }
};

ListId identify(const Location& location);

inline bool is_same_list(const Location& a, const Location& b) {
    return identify(a).key == identify(b).key;
}

} // namespace hangman::store
