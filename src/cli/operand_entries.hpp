#pragma once

#include "hangman/cli/options.hpp"
#include "hangman/words/entry_batch.hpp"

namespace hangman::cli {

/// Returns the entries that the operands of `add` or `remove` name, tidied. `-` stands for the
/// lines of standard input, read as a word file; a faulty one is an Error.
words::EntryBatch operand_entries(const Options& options);

} // namespace hangman::cli
