#pragma once

#include "hangman/app/edits.hpp"
#include "hangman/os/text_file.hpp"

// Asks a person which encoding a file has. Both functions throw an Error if they choose none.
namespace hangman::app {

std::string ask_encoding(const os::NotUtf8& failure, const Dialog& dialog);

/// Asks about the file of a list, and offers to convert a word file so that nobody is asked again.
/// Returns a store that reads it.
store::WordStore reopen_list(const store::Location& list, const os::NotUtf8& failure,
                             const Dialog& dialog);

} // namespace hangman::app
