#include "hangman/cli/commands.hpp"
#include "hangman/os/output.hpp"
#include "hangman/store/export.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/search.hpp"

#include <algorithm>

namespace hangman::cli {
namespace {

void print_path(const store::WordStore& store) {
    store.require_file();
    const std::string path = absolute(store.location().path).string();
    // A script needs the exact name, even in another encoding, but never one with controls.
    const bool is_safe_raw =
        !os::terminal_size() && std::ranges::none_of(text::to_chars(path), text::is_control);
    os::print_line(is_safe_raw ? path : text::printable(path));
}

Exit run_list(Context& context) {
    const Options& options = context.options;
    const store::WordStore& store = context.store();
    if (options.path) {
        print_path(store);
        return Exit::done;
    }
    const words::WordList list = store.load();
    if (options.count && options.operands.empty()) {
        os::print_line(std::to_string(list.size()));
        return Exit::done;
    }
    const auto found = words::search(list, options.operands.empty() ? "" : options.operands[0]);
    if (options.count) {
        os::print_line(std::to_string(found.size()));
    } else if (options.clues) {
        store::export_clues(list, found, os::print);
    } else if (options.json) {
        store::export_json(list, found, os::print);
    } else if (options.csv) {
        store::export_csv(list, found, os::print);
    } else {
        for (const words::Index index : found) {
            os::print_line(list.word(index));
        }
    }
    return Exit::done;
}

} // namespace

Command list_command() {
    return {.name = "list",
            .summary = "Show the entries of the list",
            .operands = {Operands::Count::optional, "PATTERN",
                         "Part of an entry, or a whole one with * and ?"},
            .options = {{"--clues", "Add a tab and the clue", into(&Options::clues)},
                        {"--json", "As JSON, with the clues", into(&Options::json)},
                        {"--csv", "As CSV for a spreadsheet, with the clues", into(&Options::csv)},
                        {"--count", "Only say how many there are", into(&Options::count)},
                        {"--path", "Only say where the file is", into(&Options::path)}},
            .exclusive = {{"--clues", "--count", "--path", "--json", "--csv"}},
            .examples = {{"hangman list ice", "Entries that hold 'ice'"},
                         {"hangman list 'c?t*' --clues", "A whole-entry pattern"},
                         {"hangman list --csv > words.csv", "For a spreadsheet"},
                         {"hangman list --path", "Where the list lives"}},
            .run = run_list};
}

} // namespace hangman::cli
