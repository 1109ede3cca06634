#include "cli/operand_entries.hpp"
#include "hangman/app/edits.hpp"
#include "hangman/cli/commands.hpp"

namespace hangman::cli {
namespace {

void run_remove(Context& context) {
    const app::ListEditor editor = context.editor();
    const words::EntryBatch unwanted = operand_entries(context.options);
    editor.remove(unwanted, context.section(),
                  context.options.if_present ? store::IfAbsent::pass_over
                                             : store::IfAbsent::refuse);
}

} // namespace

Command remove_command() {
    return {.name = "remove",
            .summary = "Remove words from the list",
            .operands = {Operands::Count::one_or_more, "WORD",
                         "Words or quoted phrases; - reads lines from stdin", Completion::entry},
            .options = {once(section_option("Only from this section")),
                        {"--if-present", "Pass over the words that are not there",
                         &Options::if_present}},
            .examples = {{"hangman remove otter 'sea lion'", "Both, or neither"},
                         {"hangman list 'z*' | hangman remove -", "All that match"}},
            .run = run_remove};
}

} // namespace hangman::cli
