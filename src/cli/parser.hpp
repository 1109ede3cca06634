#pragma once

#include "hangman/cli/command.hpp"

#include <optional>
#include <span>
#include <string>

namespace hangman::cli {

/// Fills in `options` from the words after the program's name, and returns the command to run. For
/// `--help` or `--version` it prints that, and returns nullopt. Throws UsageError.
std::optional<Command> parse(std::span<const std::string> words, Options& options);

} // namespace hangman::cli
