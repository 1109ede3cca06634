#include "hangman/app/edits.hpp"
#include "hangman/cli/commands.hpp"

namespace hangman::cli {

Command undo_command() {
    return {.name = "undo",
            .summary = "Take back the last edit of the list",
            .examples = {{"hangman undo", "Again for the edit before"},
                         {"hangman -w mine undo", "Also brings back a deleted list"}},
            .run = [](Context& context) { context.editor().undo(); }};
}

} // namespace hangman::cli
