#include "hangman/app/menu.hpp"

#include "hangman/cli/commands.hpp"
#include "hangman/os/signals.hpp"

namespace hangman::cli {
namespace {

void run_menu(Context& context) {
    os::catch_stop_signals();
    const app::Config config = context.game_config();
    app::run_menu(config, context.clock, *context.open_frontend());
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
