#include "hangman/cli/commands.hpp"

namespace hangman::cli {

std::vector<Command> all_commands() {
    return {
        play_command(),  list_command(), add_command(),   remove_command(), stats_command(),
        lists_command(), edit_command(), check_command(), import_command(), solve_command(),
    };
}

} // namespace hangman::cli
