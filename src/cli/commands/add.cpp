#include "hangman/app/edit_notes.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/cli/operand_entries.hpp"
#include "hangman/cli/shared_options.hpp"

namespace hangman::cli {
namespace {

Exit run_add(const Arguments& arguments) {
    const store::WordStore store = open_store(arguments);
    std::vector<words::Entry> entries = operand_entries(arguments);
    const auto clue = arguments.text("--clue");
    if (clue) {
        if (entries.size() != 1) {
            throw UsageError("--clue goes with one word; put quotes around a phrase");
        }
        entries.front() = words::tidy(entries.front().word, *clue);
    }
    const auto result = store.add(entries, clue ? store::OldClue::replace : store::OldClue::keep);
    const std::string file = store.location().shown();
    if (result.created) {
        confirm("Created a new list, " + file);
    }
    for (std::size_t i = 0; i < entries.size(); ++i) {
        confirm(app::describe_addition(entries[i], result.additions[i], file));
    }
    return Exit::done;
}

} // namespace

Command add_command() {
    return {.name = "add",
            .summary = "Add words to the list",
            .operands = {Operands::Count::one_or_more, "WORD",
                         "Words or quoted phrases; - reads lines from stdin"},
            .options = {{"--clue", "Set or replace the clue of the one word", "TEXT"}},
            .examples = {{"hangman add otter 'sea lion'", "A word and a phrase"},
                         {"hangman add otter --clue 'River clown'", "With a clue"},
                         {"hangman -w mine add - < new.txt", "Many, to a list of your own"}},
            .run = run_add};
}

} // namespace hangman::cli
