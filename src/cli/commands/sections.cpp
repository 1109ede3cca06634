#include "hangman/app/edits.hpp"
#include "hangman/app/list_loading.hpp"
#include "hangman/cli/commands.hpp"

namespace hangman::cli {
namespace {

void run_sections(Context& context) {
    const Options& options = context.options;
    const auto trimmed = [](const std::string& name) { return std::string(text::trim(name)); };
    if (!options.rename.empty()) {
        context.editor().rename_section(trimmed(options.rename[0]), trimmed(options.rename[1]));
    } else if (options.to_delete) {
        context.editor().delete_section(trimmed(*options.to_delete));
    } else {
        const words::WordList list = app::load_list(context.store());
        print_sections(list, words::indices_below(list.size()));
    }
}

} // namespace

Command sections_command() {
    return {.name = "sections",
            .summary = "Show, rename or delete the list's sections",
            .options = {once({"--rename", "Rename a section, with its reports", &Options::rename,
                              "OLD NEW"}),
                        once({"--delete", "Delete a section and its entries", &Options::to_delete,
                              "NAME"})},
            .exclusive = {{"--rename", "--delete"}},
            .examples = {{"hangman sections", "Each name, a tab and its size"},
                         {"hangman sections --rename Pets Animals", "It never merges"},
                         {"hangman sections --delete 'Week 1'", "Undo brings it back"}},
            .run = run_sections};
}

} // namespace hangman::cli
