#pragma once

#include "hangman/cli/command.hpp"

#include <vector>

namespace hangman::cli {

// Each is defined in the file of its name in commands/. A bare `hangman` runs the menu.
Command menu_command(), play_command(), list_command(), add_command(), remove_command(),
    stats_command(), undo_command(), lists_command(), edit_command(), check_command(),
    import_command(), move_command(), sections_command(), sort_command(), solve_command();

/// This many commands come first. They are all that most people need, and `--help` sets them apart.
constexpr std::size_t core_commands = 5;

/// Returns every command that has a name, in the order of `--help`.
inline std::vector<Command> all_commands() {
    return {play_command(), list_command(),  add_command(),    remove_command(), stats_command(),
            undo_command(), lists_command(), import_command(), move_command(),   sections_command(),
            sort_command(), edit_command(),  check_command(),  solve_command()};
}

// The options that several commands take.
std::vector<Option> global_options();
std::vector<Option> display_options();
Option screen_reader_option(), strict_accents_option(), json_option(), player_option();
Option section_option(std::string help);
Option difficulty_option(std::string help);
Option lives_option(std::string help);

/// Prints each section, a tab, and how many of the entries `found` it has.
void print_sections(const words::WordList& list, const std::vector<words::Index>& found);
/// Prints the list's faults and a summary, and fails if there are any.
void report_faults(Context& context);

} // namespace hangman::cli
