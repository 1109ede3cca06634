#include "hangman/app/edits.hpp"
#include "hangman/cli/commands.hpp"

namespace hangman::cli {
namespace {

Exit run_undo(Context& context) {
    app::undo_edit(context.store(), report);
    return Exit::done;
}

} // namespace

Command undo_command() {
    return {.name = "undo",
            .summary = "Take back the last edit of the list",
            .examples = {{"hangman undo", "Again for the edit before"},
                         {"hangman -w mine undo", "Also brings back a deleted list"}},
            .run = run_undo};
}

} // namespace hangman::cli
