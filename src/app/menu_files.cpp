// Asks for the files that the menu reads and saves.
#include "app/menu_pages.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/os/file.hpp"
#include "hangman/os/locked_file.hpp"
#include "hangman/os/text_file.hpp"
#include "hangman/text/replace.hpp"

namespace hangman::app {
namespace {

/// A file that is dropped on a terminal comes in quotes, and no shell is here to expand a `~`.
std::string path_typed_as(std::string typed, const os::Path& user_folder) {
    if (typed.size() > 2 && (typed.front() == '\'' || typed.front() == '"') &&
        typed.back() == typed.front()) {
        typed = typed.substr(1, typed.size() - 2);
    }
    return typed.starts_with("~/") ? (user_folder / typed.substr(2)).string()
           : typed == "-"          ? "./-"
                                   : typed;
}

} // namespace

std::optional<os::Path> MenuState::ask_path(const std::string& question,
                                            const std::string& suggested) const {
    const auto complete = [&](const std::string& typed) {
        return os::completion_of(path_typed_as(typed, config.user_folder));
    };
    const auto typed = ask_text({question, suggested, complete});
    return typed ? std::optional(path_typed_as(*typed, config.user_folder)) : std::nullopt;
}

void MenuState::save_file(const std::string& name,
                          const std::function<void(const os::Path&, const Write&)>& content) {
    // The name may be a player's, which can hold a slash.
    const std::string file = text::replace_all(name, "/", "-");
    const auto typed = ask_path(messages::ask_where_to_save(), "~/" + file);
    if (!typed) {
        return;
    }
    const os::Path path = absolute(is_directory(*typed) ? *typed / file : *typed);
    const messages::Argument shown{"file", os::shown_path(path)};
    if (!is_directory(path.parent_path())) {
        throw Error(messages::no_such_folder({{"folder", os::shown_path(path.parent_path())}}));
    }
    // Enter alone keeps the file, so that pressing it twice loses nothing.
    const Menu menu{messages::ask_replace(), {{messages::keep_file()}, {messages::replace_file()}}};
    if (exists(path) && dialog().choose(messages::file_is_there({shown}), menu) != 1) {
        return frontend.say({messages::not_saved(), Tone::notice});
    }
    std::string bytes;
    content(path, [&](std::string_view piece) { bytes += piece; });
    os::save(path, bytes);
    report(messages::saved_in({shown}));
}

} // namespace hangman::app
