#pragma once

#include "hangman/store/word_store.hpp"

namespace hangman::cli {

/// Prints the list's faults and a summary, and gives the number of faults.
std::size_t report_faults(const store::WordStore& store);

} // namespace hangman::cli
