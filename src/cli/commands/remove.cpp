#include "hangman/app/edit_notes.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/cli/operand_entries.hpp"
#include "hangman/cli/shared_options.hpp"

namespace hangman::cli {
namespace {

Exit run_remove(const Arguments& arguments) {
    const store::WordStore store = open_store(arguments);
    std::vector<std::string> unwanted;
    for (words::Entry& entry : operand_entries(arguments)) {
        unwanted.push_back(std::move(entry.word));
    }
    const std::string file = store.location().shown();
    for (const words::Entry& entry : store.remove(unwanted)) {
        confirm(app::describe_removal(entry, file));
    }
    return Exit::done;
}

} // namespace

Command remove_command() {
    return {.name = "remove",
            .summary = "Remove words from the list",
            .operands = {Operands::Count::one_or_more, "WORD",
                         "Words or quoted phrases; - reads lines from stdin", Completion::entry},
            .examples = {{"hangman remove otter 'sea lion'", "Both, or neither"},
                         {"hangman list 'z*' | hangman remove -", "All that match"}},
            .run = run_remove};
}

} // namespace hangman::cli
