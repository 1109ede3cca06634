#include "hangman/app/lists.hpp"

#include "hangman/cli/commands.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/os/output.hpp"
#include "hangman/os/text_file.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/shell.hpp"
#include "hangman/ui/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace hangman::cli {
namespace {

/// Returns what `-w` takes for it.
std::string handle_of(const store::Location& list) {
    return text::printable(list.in_home ? list.name : list.path.string());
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
                               os::shown_path(in_use.home)));
    for (const app::ListSummary& list : lists) {
        if (list.is_out_of_date) {
            os::print_line(messages::copy_out_of_date({{"list", list.location.name}}));
        }
    }
}

void run_lists(Context& context) {
    const store::Location& in_use = context.store().location();
    if (const auto& names = context.options.rename; !names.empty()) {
        app::rename_list(app::list_named(in_use, names[0]),
                         app::unused_list_named(in_use, names[1]), report);
    } else if (const auto& name = context.options.to_delete) {
        const store::Location list = app::list_named(in_use, *name);
        app::delete_list(list, report);
        report(messages::undelete_by_command({{"list", text::shell_word(list.name)}}));
    } else if (context.options.names) {
        for (const store::Location& list : store::known_lists(in_use.home)) {
            os::print_line(handle_of(list));
        }
    } else if (context.options.json) {
        os::print_line(ui::lists_json(app::summarise_lists(context.store())));
    } else {
        print_table(app::summarise_lists(context.store()), in_use);
    }
}

} // namespace

Command lists_command() {
    return {.name = "lists",
            .summary = "Show your lists and the built-in ones",
            .options = {{"--names", "Only their names, one a line", &Options::names},
                        json_option(),
                        once({"--rename", "Rename a list, with its history", &Options::rename,
                              "OLD NEW", Completion::list}),
                        once({"--delete", "Set a list aside as a backup", &Options::to_delete,
                              "NAME", Completion::list})},
            .exclusive = {{"--names", "--json", "--rename", "--delete"}},
            .examples = {{"hangman lists", "Each list and its size"},
                         {"hangman lists --rename mine autumn", "It never overwrites"}},
            .run = run_lists};
}

} // namespace hangman::cli
