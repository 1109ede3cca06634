#include "hangman/cli/commands.hpp"
#include "hangman/os/output.hpp"
#include "hangman/profile/json.hpp"
#include "hangman/ui/stats_report.hpp"

#include <utility>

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

void print_rounds(Context& context) {
    const auto line_of = context.options.screen_reader ? ui::speak_record : ui::draw_record;
    bool is_empty = true;
    context.profile.history().read([&](const profile::Record& record) {
        is_empty = false;
        ui::print({line_of(record)}, context.appearance);
    });
    if (is_empty) {
        context.print(ui::stats_report({}));
    }
}

Exit run_stats(Context& context) {
    const Options& options = context.options;
    const profile::History& history = context.profile.history();
    if (options.reset) {
        const auto backup = history.set_aside();
        report(backup ? "The history is set aside as " + backup->string()
                      : "There is no history to reset.");
    } else if (options.history && options.json) {
        print_rounds_as_json(history);
    } else if (options.history) {
        print_rounds(context);
    } else if (options.json) {
        os::print_line(to_json(history.summarise()));
    } else {
        context.print(ui::stats_report(history.summarise()));
    }
    return Exit::done;
}

} // namespace

Command stats_command() {
    return {.name = "stats",
            .summary = "Show totals, streaks and the words lost most",
            .options = {{"--history", "List every round with its guesses", into(&Options::history)},
                        json_option(),
                        {"--reset", "Set the history aside as a backup", into(&Options::reset)},
                        screen_reader_option()},
            .exclusive = {{"--reset", "--history"}, {"--reset", "--json"}},
            .examples = {{"hangman stats", "How you are doing"},
                         {"hangman stats --history --json", "Every round, for a script"}},
            .run = run_stats};
}

} // namespace hangman::cli
