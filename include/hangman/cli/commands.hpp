#pragma once

#include "hangman/cli/command.hpp"

#include <vector>

namespace hangman::cli {

/// What a bare `hangman` runs.
Command menu_command();

Command play_command();
Command list_command();
Command add_command();
Command remove_command();
Command stats_command();
Command lists_command();
Command edit_command();
Command check_command();
Command solve_command();
Command import_command();

/// Every command that has a name, in the order of `--help`.
std::vector<Command> all_commands();

} // namespace hangman::cli
