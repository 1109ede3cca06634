#pragma once

#include <span>
#include <string>

namespace hangman::cli {

/// Runs a command line. This is the one place that turns an exception into a message and an exit
/// code.
int run(std::span<const std::string> words);

} // namespace hangman::cli
