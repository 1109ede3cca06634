#include "cli/parser.hpp"

#include "hangman/cli/commands.hpp"
#include "hangman/os/output.hpp"
#include "hangman/text/display.hpp"
#include "hangman/words/search.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>

namespace hangman::cli {
namespace {

/// CLI11 takes a word with this mark as plain text. No real argument can hold a NUL.
constexpr char literal_mark = '\0';

std::string unmarked(std::string word) {
    std::erase(word, literal_mark);
    return word;
}

/// Leaves the checks out of an option's line, as its help has them in words.
class HelpFormatter : public CLI::Formatter {
public:
    HelpFormatter() { column_width(26); }

    std::string make_option_opts(const CLI::Option* option) const override {
        return option->get_type_name().empty() ? "" : " " + option->get_type_name();
    }
};

/// Returns what is wrong with a number, or nothing. CLI11's own check would read `010` as octal and
/// wrap `-1` around, and each of its versions words the range in another way.
std::string fault_in_number(Range range, const std::string& value) {
    const auto number = text::whole_number(value);
    const bool is_right = number && *number >= range.least && *number <= range.most;
    return is_right ? ""
                    : fmt::format("'{}' is not a whole number from {} to {}", value, range.least,
                                  range.most);
}

/// Puts a value where its option's target says.
void keep_value(const Option& option, const std::string& value, Options& options) {
    if (option.check != nullptr) {
        option.check(value);
    }
    const Target* target = &option.target;
    if (const auto* flag = std::get_if<bool Options::*>(target)) {
        options.*(*flag) = true;
    } else if (const auto* text = std::get_if<std::optional<std::string> Options::*>(target)) {
        options.*(*text) = value;
    } else if (const auto* number = std::get_if<std::optional<std::uint64_t> Options::*>(target)) {
        options.*(*number) = std::stoull(value);
    } else if (const auto* texts = std::get_if<std::vector<std::string> Options::*>(target)) {
        (options.*(*texts)).push_back(value);
    } else if (const auto* setting = std::get_if<ToSetting>(target)) {
        options.settings[setting->key] = {setting->fixed + value, option.name()};
    }
}

CLI::Option* declare(CLI::App& app, const Option& option, Options& options) {
    const auto keep = [option, &options](const CLI::results_t& values) {
        for (const std::string& value : values) {
            keep_value(option, unmarked(value), options);
        }
        return true;
    };
    if (option.value.empty()) {
        return app.add_flag_callback(
            option.names, [keep] { keep({""}); }, option.help);
    }
    CLI::Option* declared =
        app.add_option(option.names, keep, option.help)->type_name(option.value);
    if (const auto* range = std::get_if<Range>(&option.accepted)) {
        declared->check(CLI::Validator(std::bind_front(fault_in_number, *range), ""));
    } else if (const auto* names = std::get_if<Choices>(&option.accepted); names && !option.check) {
        declared->check(CLI::IsMember(*names).description(""));
    }
    using enum CLI::MultiOptionPolicy;
    const bool keeps_all =
        std::holds_alternative<std::vector<std::string> Options::*>(option.target);
    const int least = 1 + static_cast<int>(std::ranges::count(option.value, ' '));
    const bool takes_more = option.value.ends_with("...");
    return declared->expected(least, takes_more ? CLI::detail::expected_max_vector_size : least)
        ->allow_extra_args(takes_more)
        ->multi_option_policy(!option.may_repeat ? Throw
                              : keeps_all        ? TakeAll
                                                 : TakeLast)
        ->transform(unmarked);
}

void declare(CLI::App& app, const Command& command, Options& options) {
    // Later versions of CLI11 would give their own flags a heading apart.
    for (CLI::Option* built_in : app.get_options()) {
        built_in->group(Option().heading);
    }
    for (const Option& option : command.options) {
        CLI::Option* declared = declare(app, option, options)->group(option.heading);
        if (!option.needs.empty()) {
            declared->needs(app.get_option(option.needs));
        }
    }
    for (const Option& option : global_options()) {
        declare(app, option, options)->group("Options of every command");
    }
    for (const auto& group : command.exclusive) {
        for (auto first = group.begin(); first != group.end(); ++first) {
            std::for_each(first + 1, group.end(), [&](const std::string& other) {
                app.get_option(*first)->excludes(app.get_option(other));
            });
        }
    }
    if (command.operands.count != Operands::Count::none) {
        const auto keep = [&options](const CLI::results_t& values) {
            std::ranges::transform(values, std::back_inserter(options.operands), unmarked);
            return true;
        };
        // CLI11 feeds a positional only up to its least count, which TakeAll then doesn't enforce.
        const bool is_many = command.operands.count == Operands::Count::one_or_more;
        const int most = is_many ? CLI::detail::expected_max_vector_size : 1;
        app.add_option(command.operands.name, keep, command.operands.help)
            ->expected(most, most)
            ->allow_extra_args(false)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
            ->required(is_many);
    }
}

/// Returns the words backwards, as CLI11 wants them, with a mark on those that it would misread. It
/// splits `[a,b]`, takes `++` for the end of a command, hands what follows `--` to the parent
/// command, and lets `--clue=` take the next word.
std::vector<std::string> prepared(std::span<const std::string> words, const CLI::App& app) {
    const auto takes_value = [&](const std::string& name) {
        const auto in = [&](const CLI::App* command) {
            const CLI::Option* option = command->get_option_no_throw(name);
            return option != nullptr && option->get_expected_min() > 0;
        };
        return in(&app) || !app.get_subcommands(in).empty();
    };
    std::vector<std::string> marked;
    const auto dashes = std::ranges::find(words, "--");
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (word > dashes || word->starts_with('[') || *word == "++") {
            marked.push_back(literal_mark + *word);
        } else if (word != dashes) {
            const bool is_empty_value = word->starts_with("--") && word->ends_with('=') &&
                                        takes_value(word->substr(0, word->size() - 1));
            marked.push_back(is_empty_value ? *word + literal_mark : *word);
        }
    }
    return {marked.rbegin(), marked.rend()};
}

/// Formats the examples. CLI11's footer can't, as later versions run it together as a paragraph.
std::string examples_of(const Command& command) {
    std::string examples = "Examples:\n";
    for (const Example& example : command.examples) {
        examples += fmt::format("  {:<40} {}\n", example.line, example.meaning);
    }
    return examples;
}

/// Says what is wrong with a word that was not expected, since CLI11 only says that it wasn't.
std::string explain_extra(const std::string& word, const CLI::App& app,
                          const std::vector<Command>& commands) {
    if (word.starts_with('-') && word != "-") {
        return fmt::format("unknown option '{}'{}", unmarked(word),
                           word.starts_with("--") ? ""
                                                  : " (put -- before a word that starts with -)");
    }
    if (!app.get_subcommands().empty() || word.starts_with(literal_mark)) {
        return fmt::format("'{}' is one argument too many (put quotes around a phrase)",
                           unmarked(word));
    }
    // No command that changes or removes lines is suggested, as a wrong guess must not do harm.
    constexpr std::array risky{"remove", "undo", "move", "sort"};
    std::string harmless;
    for (const Command& command : commands) {
        harmless += std::ranges::count(risky, command.name) > 0 ? "" : command.name + '\n';
    }
    const auto near = words::nearest(words::WordList(harmless), word);
    return fmt::format("'{}' is not a command{}", word,
                       near ? fmt::format("; did you mean '{}'?", *near) : "");
}

/// The menu's options may come before a command, but only if that has them too.
void require_own_options(const CLI::App& app) {
    for (const CLI::App* command : app.get_subcommands()) {
        for (const CLI::Option* option : app.get_options()) {
            if (option->count() > 0 &&
                command->get_option_no_throw(option->get_name()) == nullptr) {
                throw UsageError(fmt::format("{} is not an option of {}", option->get_name(),
                                             command->get_name()));
            }
        }
    }
}

} // namespace

std::optional<Command> parse(std::span<const std::string> words, Options& options) {
    const Command menu = menu_command();
    const std::vector<Command> commands = all_commands();

    CLI::App app(menu.summary, "hangman");
    app.formatter(std::make_shared<HelpFormatter>());
    app.set_help_flag("-h,--help", "Show this help");
    app.set_version_flag("--version", "hangman " HANGMAN_VERSION, "Show the version");
    app.require_subcommand(0, 1);
    declare(app, menu, options);
    for (const Command& command : commands) {
        CLI::App* sub = app.add_subcommand(command.name, command.summary);
        sub->group(&command < &commands[core_commands] ? "Commands" : "More commands");
        // Declaring options takes time, so only a command that may be meant gets them.
        if (std::ranges::count(words, command.name) > 0) {
            declare(*sub, command, options);
        }
    }

    const auto chosen = [&]() -> const Command& {
        const auto named = std::ranges::find_if(
            commands, [&](const Command& command) { return app.got_subcommand(command.name); });
        return named == commands.end() ? menu : *named;
    };
    try {
        app.parse(prepared(words, app));
        require_own_options(app);
        return chosen();
    } catch (const CLI::CallForHelp&) {
        os::print(app.help() + examples_of(chosen()));
    } catch (const CLI::CallForVersion& version) {
        os::print_line(version.what());
    } catch (const CLI::ParseError& error) {
        if (const std::vector<std::string> extras = app.remaining(true); !extras.empty()) {
            throw UsageError(explain_extra(extras.front(), app, commands));
        }
        const bool lacks_operand = dynamic_cast<const CLI::RequiredError*>(&error) != nullptr;
        throw UsageError(error.what() +
                         (lacks_operand ? ", as in `" + chosen().examples.front().line + '`' : ""));
    }
    return std::nullopt;
}

} // namespace hangman::cli
