#pragma once

namespace hangman::manual {

/// Writes the man page and the completions, as `write-manual TEMPLATE_FOLDER OUTPUT_FOLDER`.
/// Returns the exit code.
int run(int count, char** words);

} // namespace hangman::manual
