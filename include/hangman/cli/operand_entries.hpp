#pragma once

#include "hangman/cli/command.hpp"
#include "hangman/words/entry.hpp"

#include <vector>

namespace hangman::cli {

/// The entries that the operands of `add` or `remove` name, tidied. `-` stands for the lines of
/// standard input, read as a word file; a faulty one is store::InvalidEntry.
std::vector<words::Entry> operand_entries(const Arguments& arguments);

} // namespace hangman::cli
