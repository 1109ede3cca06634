#include "hangman/app/edits.hpp"
#include "hangman/cli/commands.hpp"

namespace hangman::cli {
namespace {

Exit run_sort(Context& context) {
    if (app::sort_entries(context.store(), context.section(), report)) {
        report_undo(context.options);
    }
    return Exit::done;
}

} // namespace

Command sort_command() {
    return {.name = "sort",
            .summary = "Put each section of the file in alphabetical order",
            .options = {section_option("Only this section", Option::Again::is_wrong)},
            .examples = {{"hangman sort", "Blank lines part blocks"},
                         {"hangman -w term sort -s 'Week 1'", "One section"}},
            .run = run_sort};
}

} // namespace hangman::cli
