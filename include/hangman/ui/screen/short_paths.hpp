#pragma once

#include "hangman/os/file.hpp"

#include <set>
#include <string>

namespace hangman::ui {

/// Cuts the paths in a message down to their files' names, as a path would crowd the full screen.
class ShortPaths {
public:
    /// Only the folders that it has been given are cut, since a path may hold spaces.
    void add_folder(const os::Path& folder);
    [[nodiscard]] std::string shorten(std::string message) const;

private:
    std::set<std::string, std::greater<>> prefixes_; ///< A folder comes before those that hold it.
};

} // namespace hangman::ui
