#include "hangman/cli/parser.hpp"

#include "hangman/cli/commands.hpp"
#include "hangman/cli/shared_options.hpp"
#include "hangman/text/join.hpp"
#include "hangman/words/search.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace hangman::cli {
namespace {

constexpr std::size_t help_column = 26;

// CLI11 splits a word such as `[a,b]`, and takes `++` for the end of a command. It sees such words
// behind a NUL, which no real argument can hold.
std::string shielded(const std::string& word) {
    return word.starts_with('[') || word == "++" ? '\0' + word : word;
}

std::string unshielded(const std::string& word) {
    return word.substr(word.starts_with('\0') ? 1 : 0);
}

void declare(CLI::App& app, const Option& option, const std::string& group, Arguments& arguments) {
    const std::string names =
        option.short_name.empty() ? option.name : option.short_name + "," + option.name;
    CLI::Option* declared = nullptr;
    if (option.value.empty()) {
        declared = app.add_flag_callback(
            names, [&arguments, name = option.name] { arguments.options[name]; }, option.help);
    } else {
        const auto keep = [&arguments, name = option.name](const CLI::results_t& values) {
            arguments.options[name] = unshielded(values.back());
            return true;
        };
        declared = app.add_option(names, keep, option.help)
                       ->type_name(option.value)
                       ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    }
    declared->group(group);
}

void declare(CLI::App& app, const Command& command, Arguments& arguments) {
    for (const Option& option : command.options) {
        declare(app, option, "Options", arguments);
    }
    for (const Option& option : global_options()) {
        declare(app, option, "Options of every command", arguments);
    }
    if (command.operands.count != Operands::Count::none) {
        const auto keep = [&arguments](const CLI::results_t& values) {
            std::ranges::transform(values, std::back_inserter(arguments.operands), unshielded);
            return true;
        };
        // CLI11 feeds a positional only up to its least count, which TakeAll then doesn't enforce.
        const int most = command.operands.count == Operands::Count::optional
                             ? 1
                             : CLI::detail::expected_max_vector_size;
        app.add_option(command.operands.name, keep, command.operands.help)
            ->expected(most, most)
            ->allow_extra_args(false)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
}

/// Not CLI11's footer, which later versions run together as a paragraph.
std::string examples_of(const Command& command) {
    std::string examples = "Examples:\n";
    for (const Example& example : command.examples) {
        examples += fmt::format("  {:<40} {}\n", example.line, example.meaning);
    }
    return examples;
}

void check_choice(const Option& option, const Arguments& arguments) {
    const auto value = arguments.text(option.name);
    if (!value || option.choices.empty() || std::ranges::count(option.choices, *value) > 0) {
        return;
    }
    throw UsageError(fmt::format("{} takes one of {}; not '{}'", option.name,
                                 text::join(option.choices, ", "), *value));
}

void check(const Command& command, const Arguments& arguments) {
    std::vector<Option> options = global_options();
    options.insert(options.end(), command.options.begin(), command.options.end());
    for (const auto& [name, value] : arguments.options) {
        const auto option = std::ranges::find(options, name, &Option::name);
        if (option == options.end()) {
            throw UsageError(fmt::format("{} is not an option of {}", name, command.name));
        }
        check_choice(*option, arguments);
    }
    const Operands& operands = command.operands;
    if (operands.count == Operands::Count::one_or_more && arguments.operands.empty()) {
        throw UsageError(fmt::format("{} needs a {}, as in `{}`", command.name, operands.name,
                                     command.examples.front().line));
    }
    const std::size_t most = operands.count == Operands::Count::optional ? 1 : 0;
    if (operands.count != Operands::Count::one_or_more && arguments.operands.size() > most) {
        throw UsageError(fmt::format("'{}' is one argument too many", arguments.operands[most]));
    }
}

/// CLI11 only says that some words were not expected.
std::string explain_extra(const std::string& word, const CLI::App& app,
                          const std::vector<Command>& commands) {
    if (word.starts_with('-') && word != "-") {
        return fmt::format("unknown option '{}'{}", word,
                           word.starts_with("--") ? ""
                                                  : " (put -- before a word that starts with -)");
    }
    if (!app.get_subcommands().empty()) {
        return fmt::format("'{}' is one argument too many (put quotes around a phrase)", word);
    }
    const auto near =
        words::nearest(words::WordList(text::join(commands, "\n", &Command::name)), word);
    return fmt::format("'{}' is not a command{}", word,
                       near ? fmt::format("; did you mean '{}'?", *near) : "");
}

} // namespace

std::variant<Invocation, Answer> parse(std::span<const std::string> words) {
    Invocation invocation{menu_command()};
    const std::vector<Command> commands = all_commands();

    CLI::App app(invocation.command.summary, "hangman");
    app.get_formatter()->column_width(help_column);
    app.set_help_flag("-h,--help", "Show this help");
    app.set_version_flag("--version", "hangman " HANGMAN_VERSION, "Show the version");
    app.require_subcommand(0, 1);
    declare(app, invocation.command, invocation.arguments);
    for (const Command& command : commands) {
        CLI::App* sub = app.add_subcommand(command.name, command.summary)->group("Commands");
        // Declaring options takes time, so only a command that may be meant gets them.
        if (std::ranges::count(words, command.name) > 0) {
            declare(*sub, command, invocation.arguments);
        }
    }

    // CLI11 would hand what follows `--` back to the parent command.
    const auto literal = std::ranges::find(words, "--");
    std::vector<std::string> backwards;
    std::transform(std::make_reverse_iterator(literal), words.rend(), std::back_inserter(backwards),
                   shielded);
    const auto chosen = [&] {
        const auto named = std::ranges::find_if(
            commands, [&](const Command& command) { return app.got_subcommand(command.name); });
        return named == commands.end() ? invocation.command : *named;
    };
    try {
        app.parse(backwards);
    } catch (const CLI::CallForHelp&) {
        return Answer{app.help() + examples_of(chosen())};
    } catch (const CLI::CallForVersion& version) {
        return Answer{std::string(version.what()) + '\n'};
    } catch (const CLI::ParseError& error) {
        const std::vector<std::string> extras = app.remaining(true);
        throw UsageError(extras.empty() ? error.what()
                                        : explain_extra(unshielded(extras.front()), app, commands));
    }
    if (literal != words.end()) {
        auto& operands = invocation.arguments.operands;
        operands.insert(operands.end(), literal + 1, words.end());
    }
    invocation.command = chosen();
    check(invocation.command, invocation.arguments);
    return invocation;
}

} // namespace hangman::cli
