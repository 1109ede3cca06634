// This writes the man page and the completions. Their templates in packaging/ have marks such as
// `@COMMANDS@`, which it fills in from the table of commands.
#include "hangman/cli/commands.hpp"
#include "hangman/os/locked_file.hpp"
#include "hangman/text/join.hpp"
#include "hangman/text/replace.hpp"
#include "hangman/text/shell.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <iterator>
#include <map>
#include <set>

namespace hangman::cli {
namespace {

using text::join, text::replace_all, text::shell_word;

std::vector<std::string> names_of(const Option& option) {
    return option.names.starts_with("--") ? std::vector{option.names}
                                          : std::vector{option.names.substr(0, 2), option.name()};
}

std::string roff(const std::string& text) {
    return "\\&" +
           replace_all(replace_all(replace_all(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

std::string man_option(const Option& option) {
    return fmt::format(".TP\n\\fB{}\\fR{}\n{}.\n", roff(option.names),
                       option.value.empty() ? "" : " \\fI" + option.value + "\\fR",
                       roff(option.help));
}

std::string man_section(const Command& command) {
    constexpr std::array count_marks{"", " (optional)", "..."};
    std::string section = fmt::format(".SS {}\n{}.\n", command.name, roff(command.summary));
    if (const Operands& operands = command.operands; !operands.name.empty()) {
        const char* mark = count_marks[static_cast<std::size_t>(operands.count)];
        section +=
            fmt::format(".TP\n\\fI{}\\fR{}\n{}.\n", operands.name, mark, roff(operands.help));
    }
    section += join(command.options, "", man_option) + ".PP\nExamples:\n.RS\n";
    for (const Example& example : command.examples) {
        section += fmt::format(".TP\n\\fB{}\\fR\n{}.\n", roff(example.line), roff(example.meaning));
    }
    return section + ".RE\n";
}

/// Returns the name of a function that each script's template defines.
std::string helper_for(const Accepted& accepted) {
    constexpr std::array helpers{"nothing", "files", "lists", "entries"};
    const Completion* completion = std::get_if<Completion>(&accepted);
    return std::string("_hangman_") +
           helpers[completion ? static_cast<std::size_t>(*completion) : 0];
}

/// The menu comes first, under the name that the scripts use for "no command yet".
std::vector<Command> commands_with_all_options() {
    std::vector<Command> commands = all_commands();
    commands.insert(commands.begin(), menu_command());
    commands.front().name = "none";
    commands.front().options.push_back({"--version", "Show the version"});
    for (Command& command : commands) {
        std::ranges::copy(global_options(), std::back_inserter(command.options));
        command.options.push_back({"-h, --help", "Show the help"});
    }
    return commands;
}

/// Returns the branches of a `case`, whose syntax bash and zsh share.
std::string shell_cases() {
    const auto offer = [](const std::string& pattern, const auto& items, auto name, auto help) {
        const auto word = [&](const auto& item) {
            return shell_word(std::invoke(name, item) + ":" + item.*help);
        };
        return fmt::format("        {}) _hangman_described {} ;;\n", pattern,
                           join(items, " \\\n            ", word));
    };
    std::string cases;
    for (const Command& command : commands_with_all_options()) {
        for (const Option& option : command.options) {
            const Choices* choices = std::get_if<Choices>(&option.accepted);
            const std::string helper =
                choices ? "_hangman_choices " + join(*choices, " ") : helper_for(option.accepted);
            for (const std::string& name : names_of(option)) {
                if (!option.value.empty()) {
                    cases += fmt::format("        {}:{}:*) {} ;;\n", command.name, name, helper);
                }
            }
        }
    }
    for (const Command& command : commands_with_all_options()) {
        cases += offer(command.name + ":*:-*", command.options, &Option::name, &Option::help);
    }
    for (const Command& command : all_commands()) {
        cases += fmt::format("        {}:*) {} ;;\n", command.name,
                             helper_for(command.operands.completion));
    }
    return cases + offer("none:*", all_commands(), &Command::name, &Command::summary);
}

std::string fish_lines(const Command& command) {
    const std::string when = fmt::format("complete -c hangman -n '_hangman_is {}'", command.name);
    std::string lines;
    if (command.name != "none") {
        lines = fmt::format("complete -c hangman -n '_hangman_is none' -a {} -d {}\n{} -a '({})'\n",
                            command.name, shell_word(command.summary), when,
                            helper_for(command.operands.completion));
    }
    for (const Option& option : command.options) {
        lines += when + " -l " + option.name().substr(2);
        lines += option.names.starts_with("--") ? "" : " -s " + option.names.substr(1, 1);
        const Choices* choices = std::get_if<Choices>(&option.accepted);
        const std::string values =
            choices ? join(*choices, " ") : '(' + helper_for(option.accepted) + ')';
        lines += option.value.empty() ? "" : " -x -a '" + values + "'";
        lines += " -d " + shell_word(option.help) + '\n';
    }
    return lines;
}

/// Returns the text for each mark. `between` separates the names in a script's pattern.
std::map<std::string, std::string> fillings(std::string_view between) {
    std::set<std::string> take_values;
    for (const Command& command : commands_with_all_options()) {
        for (const Option& option : command.options) {
            if (!option.value.empty() && option.name() != "--words") {
                std::ranges::copy(names_of(option), std::inserter(take_values, take_values.end()));
            }
        }
    }
    return {{"@COMMANDS@\n", join(all_commands(), "", man_section)},
            {"@MENU_OPTIONS@\n", join(menu_command().options, "", man_option)},
            {"@GLOBAL_OPTIONS@\n", join(global_options(), "", man_option)},
            {"@COMMAND_NAMES@", join(all_commands(), between, &Command::name)},
            {"@VALUE_OPTIONS@", join(take_values, between)},
            {"@CASES@\n", shell_cases()},
            {"@COMPLETIONS@\n", join(commands_with_all_options(), "", fish_lines)}};
}

} // namespace
} // namespace hangman::cli

int main(int count, char** words) try {
    using namespace hangman;
    if (count != 3) {
        throw std::runtime_error("usage: write-manual TEMPLATE_FOLDER OUTPUT_FOLDER");
    }
    for (const std::string name : {"hangman.1", "hangman.bash", "hangman.zsh", "hangman.fish"}) {
        std::string page =
            os::read_if_present(os::Path(words[1]) / (name + ".in"), 1 << 20).value();
        for (const auto& [mark, filling] : cli::fillings(name == "hangman.fish" ? " " : " | ")) {
            page = text::replace_all(page, mark, filling);
        }
        os::save(os::Path(words[2]) / name, page);
    }
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
