#pragma once

#include "hangman/app/frontend.hpp"

#include <optional>
#include <string>

// A command's question goes to stderr, so that its output can still be redirected.
namespace hangman::cli {

/// Whether standard input and stderr are both a terminal.
bool can_ask();

/// Returns the item that was chosen, or nullopt for none.
std::optional<std::size_t> ask_on_terminal(const std::string& question, const app::Menu& menu);

} // namespace hangman::cli
