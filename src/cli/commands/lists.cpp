#include "hangman/app/list_summary.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/cli/shared_options.hpp"
#include "hangman/os/environment.hpp"
#include "hangman/os/output.hpp"
#include "hangman/text/display.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::cli {
namespace {

/// What `-w` takes for it: a name with a dot would be read as a path.
std::string handle_of(const store::Location& list) {
    const bool has_name = list.in_home && list.name.find('.') == std::string::npos;
    return text::printable(has_name ? list.name : list.path.string());
}

void print_table(const std::vector<app::ListSummary>& lists, const store::Location& in_use) {
    std::size_t name_width = 0;
    for (const app::ListSummary& list : lists) {
        name_width = std::max(name_width, text::width(handle_of(list.location)));
    }
    for (const app::ListSummary& list : lists) {
        const std::string line =
            fmt::format("{} {:>7}  {:<8}  {}{}", text::pad(handle_of(list.location), name_width),
                        list.size ? std::to_string(*list.size) : "?",
                        list.location.built_in ? "built in" : "yours",
                        list.size ? text::shorten(text::printable(list.about), 50)
                                  : text::printable(list.about),
                        list.location.path == in_use.path ? " (in use)" : "");
        os::print_line(text::trim(line));
    }
    os::print_line(fmt::format("\nPlay one with `hangman play -w NAME`. Yours go in {}",
                               importer::shown_path(os::home_folder())));
}

Exit run_lists(const Arguments& arguments) {
    if (arguments.has("--names")) {
        for (const store::Location& list : store::known_lists()) {
            os::print_line(handle_of(list));
        }
        return Exit::done;
    }
    const store::Location in_use = open_store(arguments).location();
    print_table(app::summarise_lists(in_use), in_use);
    return Exit::done;
}

} // namespace

Command lists_command() {
    return {.name = "lists",
            .summary = "Show your lists and the built-in ones",
            .options = {{"--names", "Only their names, one a line"}},
            .examples = {{"hangman lists", "Each list and its size"}},
            .run = run_lists};
}

} // namespace hangman::cli
