#pragma once

#include "hangman/cli/context.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

// A command is data. The parser, `--help`, the man page and the completions are all made from it.
namespace hangman::cli {

enum class Exit : std::uint8_t { done = 0, failed = 1, usage = 2 };

/// What a shell should offer for a value that has no fixed choices.
enum class Completion : std::uint8_t { nothing, file, list, entry };

/// Stores a value that has passed its option's checks.
using Setter = std::function<void(Options&, const std::string& value)>;

inline Setter into(bool Options::*flag) {
    return [flag](Options& options, const std::string&) { options.*flag = true; };
}
inline Setter into(std::optional<std::string> Options::*text) {
    return [text](Options& options, const std::string& value) { options.*text = value; };
}
inline Setter into(std::vector<std::string> Options::*texts) {
    return
        [texts](Options& options, const std::string& value) { (options.*texts).push_back(value); };
}
inline Setter into(std::optional<std::uint64_t> Options::*number) {
    return [number](Options& options, const std::string& value) {
        options.*number = std::stoull(value);
    };
}

/// Gives a setting the option's value, or `fixed` for a flag.
inline Setter into_setting(std::string_view key, const std::string& option,
                           const std::string& fixed = {}) {
    return [=](Options& options, const std::string& value) {
        options.settings[key] = {fixed + value, option};
    };
}

struct Option {
    struct Range {
        std::uint64_t least;
        std::uint64_t most;
    };

    /// What it means to give the option again.
    enum class Again : std::uint8_t { replaces, adds, is_wrong };

    std::string name; ///< As `--words`.
    std::string help;
    Setter set;
    std::string value; ///< As `LIST`. A flag has none, `OLD NEW` is two, and `FILE...` is any.
    std::optional<Range> range;
    std::vector<std::string> choices;
    Completion completion = Completion::nothing;
    std::string short_name;
    std::string needs; ///< Another option, which comes earlier in the table.
    std::string heading = "Options";
    Again again = Again::replaces;
    bool takes_other_values = false; ///< `choices` are only for completion, and `set` checks.
};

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
    Exit (*run)(Context&) = nullptr;
};

} // namespace hangman::cli
