#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// A command is data. The parser, `--help`, the man page and the completions are all made from it.
namespace hangman::cli {

enum class Exit : std::uint8_t { done = 0, failed = 1, usage = 2 };

class UsageError : public std::runtime_error {
    using runtime_error::runtime_error;
};

/// What a shell should offer for a value that has no fixed choices.
enum class Completion : std::uint8_t { nothing, file, list, entry };

struct Option {
    std::string name; ///< `--words`.
    std::string help;
    std::string value; ///< `LIST`. Empty for a flag.
    std::vector<std::string> choices;
    Completion completion = Completion::nothing;
    std::string short_name; ///< `-w`.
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

/// What was typed. Options are asked for by name, as `--words`.
struct Arguments {
    std::map<std::string, std::string, std::less<>> options;
    std::vector<std::string> operands;

    [[nodiscard]] bool has(std::string_view option) const { return options.contains(option); }
    [[nodiscard]] std::optional<std::string> text(std::string_view option) const;
    /// Throws UsageError unless it is a decimal number within the bounds.
    [[nodiscard]] std::optional<std::uint64_t> number(std::string_view option, std::uint64_t least,
                                                      std::uint64_t most) const;
    /// Throws UsageError if two of them were given.
    void allow_one_of(const std::vector<std::string>& exclusive) const;
};

struct Command {
    std::string name;
    std::string summary;
    Operands operands;
    std::vector<Option> options;
    std::vector<Example> examples;
    Exit (*run)(const Arguments&) = nullptr;
};

} // namespace hangman::cli
