#pragma once

#include "hangman/cli/command.hpp"
#include "hangman/words/audit.hpp"

namespace hangman::cli {

std::vector<words::Finding> audit_with_progress(const words::WordList& list);

/// Prints the list's faults and a summary, and fails if there are any.
Exit report_faults(const store::WordStore& store);

} // namespace hangman::cli
