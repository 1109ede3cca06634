#include "cli/operand_entries.hpp"
#include "hangman/app/edits.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/messages/lists.hpp"

namespace hangman::cli {
namespace {

Exit run_remove(Context& context) {
    const store::WordStore& store = context.store();
    const words::EntryBatch unwanted = operand_entries(context.options);
    app::remove_entries(store, unwanted, context.section(), report);
    if (!unwanted.empty()) {
        report(context.options.words ? messages::undo_by_command_on_list()
                                     : messages::undo_by_command());
    }
    return Exit::done;
}

} // namespace

Command remove_command() {
    return {.name = "remove",
            .summary = "Remove words from the list",
            .operands = {Operands::Count::one_or_more, "WORD",
                         "Words or quoted phrases; - reads lines from stdin", Completion::entry},
            .options = {section_option("Only from this section", Option::Again::is_wrong)},
            .examples = {{"hangman remove otter 'sea lion'", "Both, or neither"},
                         {"hangman list 'z*' | hangman remove -", "All that match"}},
            .run = run_remove};
}

} // namespace hangman::cli
