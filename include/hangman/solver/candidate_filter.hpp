#pragma once

#include "hangman/solver/glyph_encoder.hpp"
#include "hangman/solver/position.hpp"
#include "hangman/words/word_list.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace hangman::solver {

/// Returns those of `entries` that could be the answer in `position`, in their order.
std::vector<words::Index> entries_that_fit(const words::WordList& list,
                                           std::vector<words::Index> entries,
                                           const Position& position, GlyphEncoder& encoder);

/// Two entries have equal openings from one encoder if they look the same at the start of a round.
using Opening = std::u32string;

Opening opening_of(std::string_view word, GlyphEncoder& encoder);

/// Groups the entries of `list` that look the same at the start of a round.
std::vector<std::vector<words::Index>> group_by_opening(const words::WordList& list,
                                                        GlyphEncoder& encoder);

} // namespace hangman::solver
