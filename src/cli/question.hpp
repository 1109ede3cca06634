#pragma once

#include "hangman/app/edits.hpp"

namespace hangman::cli {

/// Returns how a command talks to the person. It asks only if standard input and stderr are both a
/// terminal. A question goes to stderr, so that the command's output can still be redirected.
app::Dialog terminal_dialog();

} // namespace hangman::cli
