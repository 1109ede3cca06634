#pragma once

#include "hangman/solver/position.hpp"
#include "hangman/solver/speller.hpp"
#include "hangman/words/word_list.hpp"

#include <span>
#include <vector>

namespace hangman::solver {

/// The entries that could be the answer in `position`, in list order.
std::vector<words::Index> entries_that_fit(const words::WordList& list, const Position& position,
                                           Speller& speller);

/// The same, out of `entries` and in their order.
std::vector<words::Index> entries_that_fit(const words::WordList& list,
                                           std::span<const words::Index> entries,
                                           const Position& position, Speller& speller);

/// The entries of `list`, grouped so that those which start a round alike are together.
std::vector<std::vector<words::Index>> group_by_opening(const words::WordList& list,
                                                        Speller& speller);

} // namespace hangman::solver
