#include "hangman/app/menu.hpp"

#include "hangman/cli/commands.hpp"
#include "hangman/cli/shared_options.hpp"

namespace hangman::cli {
namespace {

Exit run_menu(const Arguments& arguments) {
    const app::Settings settings{open_store(arguments), arguments.has("--words")};
    app::run_menu(settings, *open_face(arguments));
    return Exit::done;
}

} // namespace

Command menu_command() {
    return {.name = "hangman",
            .summary = "A word-guessing game for any list, alphabet and terminal",
            .options = display_options(),
            .examples = {{"hangman", "Open the menu"},
                         {"hangman play -w animals", "Play a built-in list"},
                         {"hangman -w mine add otter walrus", "Start a list of your own"},
                         {"hangman play --help", "Show a command's options"}},
            .run = run_menu};
}

} // namespace hangman::cli
