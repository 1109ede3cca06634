#include "hangman/app/edits.hpp"
#include "hangman/cli/commands.hpp"

namespace hangman::cli {

Command sort_command() {
    return {.name = "sort",
            .summary = "Put each section of the file in alphabetical order",
            .options = {once(section_option("Only this section"))},
            .examples = {{"hangman sort", "Blank lines part blocks"},
                         {"hangman -w term sort -s 'Week 1'", "One section"}},
            .run = [](Context& context) { context.editor().sort(context.section()); }};
}

} // namespace hangman::cli
