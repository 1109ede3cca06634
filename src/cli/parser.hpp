#pragma once

#include "hangman/cli/command.hpp"

#include <span>
#include <string>
#include <variant>

namespace hangman::cli {

struct Invocation {
    Command command;
    Options options;
};

/// What `--help` or `--version` prints.
struct HelpText {
    std::string text;
};

/// `words` are those after the program's name. Throws UsageError.
std::variant<Invocation, HelpText> parse(std::span<const std::string> words);

} // namespace hangman::cli
