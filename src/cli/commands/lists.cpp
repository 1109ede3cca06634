#include "hangman/app/list_summary.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/os/output.hpp"
#include "hangman/text/display.hpp"
#include "hangman/ui/json.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::cli {
namespace {

/// Returns what `-w` takes for it. A name with a dot would be read as a path.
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
                        is_same_list(list.location, in_use) ? " (in use)" : "");
        os::print_line(text::trim(line));
    }
    os::print_line(fmt::format("\nPlay one with `hangman play -w NAME`. Yours go in {}",
                               importer::shown_path(in_use.home)));
}

Exit run_lists(Context& context) {
    const store::Location& in_use = context.store().location();
    if (context.options.names) {
        for (const store::Location& list : store::known_lists(in_use.home)) {
            os::print_line(handle_of(list));
        }
    } else if (context.options.json) {
        os::print_line(ui::lists_json(app::summarise_lists(in_use)));
    } else {
        print_table(app::summarise_lists(in_use), in_use);
    }
    return Exit::done;
}

} // namespace

Command lists_command() {
    return {.name = "lists",
            .summary = "Show your lists and the built-in ones",
            .options = {{"--names", "Only their names, one a line", into(&Options::names)},
                        json_option()},
            .exclusive = {{"--names", "--json"}},
            .examples = {{"hangman lists", "Each list and its size"}},
            .run = run_lists};
}

} // namespace hangman::cli
