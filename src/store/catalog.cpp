#include "hangman/store/catalog.hpp"

#include "hangman/importer/source.hpp"
#include "hangman/os/environment.hpp"
#include "hangman/store/built_in.hpp"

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

Location at_path(const os::Path& path) {
    return {path, path.filename().string()};
}

Location locate_named(const std::string& list) {
    if (list.find_first_of("/.") != std::string::npos || is_file(list)) {
        return at_path(list);
    }
    Location named = locate_in_home(list);
    // A folder of that name is surely what was meant, and gets a better message as a path.
    const bool is_known = named.built_in || is_file(named.path);
    return !is_known && is_directory(status_of(list)) ? at_path(list) : named;
}

} // namespace

std::string Location::shown() const {
    return importer::shown_path(path);
}

Location locate_in_home(std::string_view name) {
    Location location{os::home_folder() / (std::string(name) + ".txt"), std::string(name), true};
    for (const BuiltInList& list : built_in_lists()) {
        if (list.name == name) {
            location.built_in = list.text;
        }
    }
    return location;
}

Location locate(const std::optional<std::string>& list) {
    if (const auto named = list ? list : os::variable("HANGMAN_WORDS")) {
        return locate_named(*named);
    }
    if (!os::variable("HANGMAN_HOME")) {
        for (const char* nearby : {"words.txt", "words/words.txt"}) {
            if (is_file(nearby)) {
                return at_path(nearby);
            }
        }
    }
    return locate_in_home(default_list);
}

std::vector<Location> known_lists() {
    std::set<std::string> names;
    for (const BuiltInList& list : built_in_lists()) {
        names.emplace(list.name);
    }
    std::error_code no_home;
    for (const auto& file : fs::directory_iterator(os::home_folder(), no_home)) {
        if (file.path().extension() == ".txt" && is_regular_file(status_of(file.path()))) {
            names.insert(file.path().stem().string());
        }
    }
    std::vector<Location> lists;
    lists.reserve(names.size());
    for (const std::string& name : names) {
        lists.push_back(locate_in_home(name));
    }
    return lists;
}

} // namespace hangman::store
