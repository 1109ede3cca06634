#include "hangman/cli/commands.hpp"
#include "hangman/cli/shared_options.hpp"
#include "hangman/os/environment.hpp"
#include "hangman/os/output.hpp"
#include "hangman/profile/history.hpp"
#include "hangman/profile/json.hpp"
#include "hangman/ui/stats_page.hpp"

namespace hangman::cli {
namespace {

void print_rounds_as_json(const profile::History& history) {
    bool is_first = true;
    history.read([&](const profile::Record& record) {
        os::print(std::exchange(is_first, false) ? "[\n" : ",\n");
        os::print(to_json(record));
    });
    os::print_line(is_first ? "[]" : "\n]");
}

void print_rounds(const profile::History& history, const ui::Appearance& appearance) {
    bool is_empty = true;
    history.read([&](const profile::Record& record) {
        is_empty = false;
        ui::print({ui::history_line(record, appearance)}, appearance);
    });
    if (is_empty) {
        ui::print(ui::stats_page({}, appearance), appearance);
    }
}

Exit run_stats(const Arguments& arguments) {
    arguments.allow_one_of({"--reset", "--history"});
    arguments.allow_one_of({"--reset", "--json"});
    const profile::History history(os::home_folder());
    const ui::Appearance appearance = appearance_of(arguments);
    if (arguments.has("--reset")) {
        const auto backup = history.set_aside();
        confirm(backup ? "The history is set aside as " + backup->string()
                       : "There is no history to reset.");
    } else if (arguments.has("--history") && arguments.has("--json")) {
        print_rounds_as_json(history);
    } else if (arguments.has("--history")) {
        print_rounds(history, appearance);
    } else if (arguments.has("--json")) {
        os::print_line(to_json(history.summarise()));
    } else {
        ui::print(ui::stats_page(history.summarise(), appearance), appearance);
    }
    return Exit::done;
}

} // namespace

Command stats_command() {
    return {.name = "stats",
            .summary = "Show totals, streaks and the words lost most",
            .options = {{"--history", "List every round with its guesses"},
                        {"--json", "Print JSON"},
                        {"--reset", "Set the history aside as a backup"},
                        screen_reader_option()},
            .examples = {{"hangman stats", "How you are doing"},
                         {"hangman stats --history --json", "Every round, for a script"}},
            .run = run_stats};
}

} // namespace hangman::cli
