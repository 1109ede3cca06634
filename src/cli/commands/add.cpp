#include "hangman/app/edits.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/cli/operand_entries.hpp"

namespace hangman::cli {
namespace {

Exit run_add(Context& context) {
    const store::WordStore& store = context.store();
    std::vector<words::Entry> entries = operand_entries(context.options);
    const auto& clue = context.options.clue;
    if (clue) {
        if (entries.size() != 1) {
            throw UsageError("--clue goes with one word; put quotes around a phrase");
        }
        entries.front() = words::tidy(entries.front().word, *clue);
    }
    app::add_entries(store, entries, clue ? store::OldClue::replace : store::OldClue::keep, report);
    return Exit::done;
}

} // namespace

Command add_command() {
    return {.name = "add",
            .summary = "Add words to the list",
            .operands = {Operands::Count::one_or_more, "WORD",
                         "Words or quoted phrases; - reads lines from stdin"},
            .options = {{"--clue", "Set or replace the clue of the one word", into(&Options::clue),
                         "TEXT"}},
            .examples = {{"hangman add otter 'sea lion'", "A word and a phrase"},
                         {"hangman add otter --clue 'River clown'", "With a clue"},
                         {"hangman -w mine add - < new.txt", "Many, to a list of your own"}},
            .run = run_add};
}

} // namespace hangman::cli
