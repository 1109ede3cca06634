#pragma once

#include "hangman/cli/command.hpp"

#include <span>
#include <string>
#include <variant>

namespace hangman::cli {

struct Invocation {
    Command command;
    Arguments arguments;
};

/// What `--help` or `--version` prints.
struct Answer {
    std::string text;
};

/// `words` are those after the program's name. Throws UsageError.
std::variant<Invocation, Answer> parse(std::span<const std::string> words);

} // namespace hangman::cli
