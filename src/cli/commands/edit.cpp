#include "hangman/cli/commands.hpp"
#include "hangman/os/environment.hpp"
#include "hangman/os/output.hpp"

#include <fmt/format.h>

namespace hangman::cli {
namespace {

/// `editor` is Debian's name for the system's choice.
constexpr std::string_view any_editor = "\"$(command -v editor || command -v nano || echo vi)\"";

void run_edit(Context& context) {
    const store::WordStore& store = context.store();
    store.require_editable();
    std::ignore = store.read(); // Any question about its encoding comes before the editor opens.
    const auto& editor = context.config().editor;
    if (!editor && !os::terminal_size()) {
        throw std::runtime_error("no terminal to open an editor on; set VISUAL or EDITOR to one "
                                 "that needs none");
    }
    const int status =
        os::run_on_file(editor.value_or(std::string(any_editor)), store.location().path);
    if (status != 0) {
        throw std::runtime_error(fmt::format(
            "the editor{} ended with status {}; set VISUAL or EDITOR to one that works, or open {} "
            "yourself",
            editor ? " '" + *editor + "'" : "", status, store.location().shown()));
    }
    report_faults(context);
}

} // namespace

Command edit_command() {
    return {.name = "edit",
            .summary = "Open the list in your editor, then check it",
            .examples = {{"hangman edit", "In $VISUAL or $EDITOR"},
                         {"EDITOR=nano hangman -w mine edit", "Your own list, in nano"}},
            .run = run_edit};
}

} // namespace hangman::cli
