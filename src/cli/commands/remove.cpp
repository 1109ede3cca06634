#include "cli/operand_entries.hpp"
#include "hangman/app/edits.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/messages/lists.hpp"

namespace hangman::cli {
namespace {

Exit run_remove(Context& context) {
    const store::WordStore& store = context.store();
    const words::EntryBatch unwanted = operand_entries(context.options);
    const auto if_absent =
        context.options.if_present ? store::IfAbsent::pass_over : store::IfAbsent::refuse;
    if (app::remove_entries(store, unwanted, context.section(), report, if_absent)) {
        report_undo(context.options);
    } else if (!unwanted.empty()) {
        report(messages::not_changed());
    }
    return Exit::done;
}

} // namespace

void report_undo(const Options& options) {
    report(options.words ? messages::undo_by_command_on_list() : messages::undo_by_command());
}

Command remove_command() {
    return {.name = "remove",
            .summary = "Remove words from the list",
            .operands = {Operands::Count::one_or_more, "WORD",
                         "Words or quoted phrases; - reads lines from stdin", Completion::entry},
            .options = {section_option("Only from this section", Option::Again::is_wrong),
                        {"--if-present", "Pass over the words that are not there",
                         into(&Options::if_present)}},
            .examples = {{"hangman remove otter 'sea lion'", "Both, or neither"},
                         {"hangman list 'z*' | hangman remove -", "All that match"}},
            .run = run_remove};
}

} // namespace hangman::cli
