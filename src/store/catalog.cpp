#include "hangman/store/catalog.hpp"

#include "hangman/os/text_file.hpp"
#include "hangman/store/built_in.hpp"
#include "hangman/words/order.hpp"

#include <set>

namespace hangman::store {
namespace {

namespace fs = std::filesystem;

fs::file_status status_of(const os::Path& path) {
    std::error_code unreadable;
    return fs::status(path, unreadable);
}

bool is_file(const os::Path& path) {
    const auto status = status_of(path);
    return exists(status) && !is_directory(status);
}

Location at_path(const os::Path& home, const os::Path& path) {
    return {path, path.filename().string(), home};
}

os::Path resolved(const os::Path& path) {
    std::error_code cause;
    const os::Path real = weakly_canonical(absolute(path, cause), cause);
    return cause ? path : real;
}

} // namespace

std::string Location::shown() const {
    return os::shown_path(is_brief && in_home ? path.filename() : path);
}

bool Location::is_unused() const {
    return !built_in && !exists(status_of(path));
}

Location Location::sibling(std::string_view list) const {
    Location other = locate_in_home(home, list);
    other.is_brief = is_brief;
    return other;
}

Location locate_in_home(const os::Path& home, std::string_view name) {
    Location location{home / (std::string(name) + ".txt"), std::string(name), home, true};
    for (const BuiltInList& list : built_in_lists()) {
        if (list.name == name) {
            location.built_in = list.text;
        }
    }
    return location;
}

Location locate(const os::Path& home, const std::string& list) {
    if (list.find('/') != std::string::npos || is_file(list)) {
        return at_path(home, list);
    }
    Location named = locate_in_home(home, list);
    // A dot or a folder here marks a path, unless home has such a list or has had one that `undo`
    // can bring back.
    const bool is_known =
        named.built_in || is_file(named.path) || is_file(named.path.string() + ".bak");
    const bool is_path = list.find('.') != std::string::npos || is_directory(status_of(list));
    return is_path && !is_known ? at_path(home, list) : named;
}

std::optional<Location> locate_nearby(const os::Path& home) {
    for (const char* nearby : {"words.txt", "words/words.txt"}) {
        if (is_file(nearby)) {
            return at_path(home, nearby);
        }
    }
    return std::nullopt;
}

std::vector<Location> known_lists(const os::Path& home) {
    std::set<std::string, decltype(&words::is_naturally_before)> names(words::is_naturally_before);
    for (const BuiltInList& list : built_in_lists()) {
        names.emplace(list.name);
    }
    for (const os::Path& file : os::paths_in(home)) {
        if (file.extension() == ".txt" && !file.filename().string().starts_with('.') &&
            is_regular_file(status_of(file))) {
            names.insert(file.stem().string());
        }
    }
    std::vector<Location> lists;
    lists.reserve(names.size());
    for (const std::string& name : names) {
        lists.push_back(locate_in_home(home, name));
    }
    return lists;
}

ListId identify(const Location& location) {
    const os::Path file = resolved(location.path);
    if (file.extension() == ".txt" && file.parent_path() / "" == resolved(location.home) / "") {
        return {file.stem().string(), file.stem().string(), file};
    }
    // A list in home may be a link to a file that is somewhere else.
    for (const Location& known : known_lists(location.home)) {
        std::error_code absent;
        if (is_symlink(known.path, absent) && resolved(known.path) == file) {
            return {known.name, known.name, file};
        }
    }
    // A pipe is known by the path as it was typed, since that resolves to another name each time.
    const os::Path stable =
        is_other(status_of(location.path)) ? absolute(location.path) : absolute(file);
    const os::Path from_home = stable.lexically_relative(resolved(location.home));
    const bool is_under_home = !from_home.empty() && *from_home.begin() != "..";
    return {(is_under_home ? "." / from_home : stable).string(), stable.filename().string(), file};
}

} // namespace hangman::store
