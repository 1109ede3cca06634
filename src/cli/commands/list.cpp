#include "hangman/cli/commands.hpp"
#include "hangman/cli/shared_options.hpp"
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

Exit run_list(const Arguments& arguments) {
    arguments.allow_one_of({"--clues", "--count", "--path", "--json", "--csv"});
    const store::WordStore store = open_store(arguments);
    if (arguments.has("--path")) {
        print_path(store);
        return Exit::done;
    }
    const words::WordList list = store.load();
    if (arguments.has("--count") && arguments.operands.empty()) {
        os::print_line(std::to_string(list.size()));
        return Exit::done;
    }
    const auto found = words::search(list, arguments.operands.empty() ? "" : arguments.operands[0]);
    if (arguments.has("--count")) {
        os::print_line(std::to_string(found.size()));
    } else if (arguments.has("--clues")) {
        store::export_clues(list, found, os::print);
    } else if (arguments.has("--json")) {
        store::export_json(list, found, os::print);
    } else if (arguments.has("--csv")) {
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
            .options = {{"--clues", "Add a tab and the clue"},
                        {"--json", "As JSON, with the clues"},
                        {"--csv", "As CSV for a spreadsheet, with the clues"},
                        {"--count", "Only say how many there are"},
                        {"--path", "Only say where the file is"}},
            .examples = {{"hangman list ice", "Entries that hold 'ice'"},
                         {"hangman list 'c?t*' --clues", "A whole-entry pattern"},
                         {"hangman list --csv > words.csv", "For a spreadsheet"},
                         {"hangman list --path", "Where the list lives"}},
            .run = run_list};
}

} // namespace hangman::cli
