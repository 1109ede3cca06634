#pragma once

#include "hangman/solver/glyph_encoder.hpp"
#include "hangman/solver/position.hpp"
#include "hangman/words/word_list.hpp"

#include <span>
#include <vector>

namespace hangman::solver {

/// The entries that could be the answer in `position`, in list order.
std::vector<words::Index> entries_that_fit(const words::WordList& list, const Position& position,
                                           GlyphEncoder& encoder);

/// The same, out of `entries` and in their order.
std::vector<words::Index> entries_that_fit(const words::WordList& list,
                                           std::span<const words::Index> entries,
                                           const Position& position, GlyphEncoder& encoder);

/// The entries of `list`, grouped so that those which start a round alike are together.
std::vector<std::vector<words::Index>> group_by_opening(const words::WordList& list,
                                                        GlyphEncoder& encoder);

} // namespace hangman::solver
