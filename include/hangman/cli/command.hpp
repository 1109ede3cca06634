#pragma once

#include "hangman/cli/context.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

// A command is data. The parser, `--help`, the man page and the completions are all made from it.
namespace hangman::cli {

/// What a shell should offer for a value that has no fixed choices.
enum class Completion : std::uint8_t { nothing, file, list, entry };

struct Range {
    std::uint64_t least;
    std::uint64_t most;
};
using Choices = std::vector<std::string>;
/// The values that an option takes: any text, a whole number in a range, or one of some names.
using Accepted = std::variant<Completion, Range, Choices>;

/// Stands for the setting of this key. A flag has no value of its own, and gives it `fixed`.
struct ToSetting {
    std::string_view key;
    std::string fixed;
};
/// Where an option's value goes. If the option is given again, a vector keeps every value, and any
/// other target keeps the last.
using Target = std::variant<bool Options::*, std::optional<std::string> Options::*,
                            std::optional<std::uint64_t> Options::*,
                            std::vector<std::string> Options::*, ToSetting>;

struct Option {
    std::string names; ///< As `--clue` or `-w, --words`.
    std::string help;
    Target target;
    std::string value; ///< As `LIST`. A flag has none, `OLD NEW` is two, and `FILE...` is any.
    Accepted accepted;
    /// If it is set, it throws UsageError for a bad value, and the choices are only for completion.
    void (*check)(const std::string& value) = nullptr;
    std::string needs; ///< Another option, which comes earlier in the table.
    std::string heading = "Options";
    bool may_repeat = true;

    /// Returns the long name.
    [[nodiscard]] std::string name() const { return names.substr(names.find("--")); }
};

/// Makes it an error to give the option twice.
inline Option once(Option option) {
    option.may_repeat = false;
    return option;
}

/// Makes it an error to give the option without `other`, and says so in its help.
inline Option only_with(const std::string& other, Option option) {
    option.needs = other;
    option.help = "With " + other + ": " + option.help;
    return option;
}

struct Operands {
    enum class Count : std::uint8_t { none, optional, one_or_more };

    Count count = Count::none;
    std::string name;
    std::string help;
    Completion completion = Completion::nothing;
};

struct Example {
    std::string line;
    std::string meaning;
};

struct Command {
    std::string name;
    std::string summary;
    Operands operands;
    std::vector<Option> options;
    std::vector<std::vector<std::string>> exclusive; ///< At most one option of each group is given.
    std::vector<Example> examples;
    void (*run)(Context&) = nullptr; ///< It throws if it fails.
};

} // namespace hangman::cli
