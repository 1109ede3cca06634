#include "hangman/ui/screen/short_paths.hpp"

#include "hangman/text/display.hpp"

namespace hangman::ui {

void ShortPaths::add_folder(const os::Path& folder) {
    if (folder.has_relative_path()) {
        prefixes_.insert(text::printable((folder / "").string()));
    }
}

std::string ShortPaths::shorten(std::string message) const {
    for (const std::string& prefix : prefixes_) {
        for (std::size_t at = 0; (at = message.find(prefix, at)) != std::string::npos; ++at) {
            if (at == 0 || message[at - 1] == ' ' || message[at - 1] == '\n') {
                message.erase(at, prefix.size());
            }
        }
    }
    return message;
}

} // namespace hangman::ui
