#include "hangman/app/edits.hpp"
#include "hangman/app/list_loading.hpp"
#include "hangman/cli/commands.hpp"

namespace hangman::cli {
namespace {

Exit run_sections(Context& context) {
    const Options& options = context.options;
    const auto trimmed = [](const std::string& name) { return std::string(text::trim(name)); };
    if (!options.rename.empty()) {
        app::rename_section(context.store(), trimmed(options.rename[0]), trimmed(options.rename[1]),
                            report);
    } else if (options.to_delete) {
        app::delete_section(context.store(), trimmed(*options.to_delete), report);
        report_undo(options);
    } else {
        const words::WordList list = app::load_list(context.store());
        print_sections(list, words::indices_below(list.size()));
    }
    return Exit::done;
}

} // namespace

Command sections_command() {
    return {.name = "sections",
            .summary = "Show, rename or delete the list's sections",
            .options = {{.name = "--rename",
                         .help = "Rename a section, with its reports",
                         .set = into(&Options::rename),
                         .value = "OLD NEW",
                         .again = Option::Again::is_wrong},
                        {.name = "--delete",
                         .help = "Delete a section and its entries",
                         .set = into(&Options::to_delete),
                         .value = "NAME",
                         .again = Option::Again::is_wrong}},
            .exclusive = {{"--rename", "--delete"}},
            .examples = {{"hangman sections", "Each name, a tab and its size"},
                         {"hangman sections --rename Pets Animals", "It never merges"},
                         {"hangman sections --delete 'Week 1'", "Undo brings it back"}},
            .run = run_sections};
}

} // namespace hangman::cli
