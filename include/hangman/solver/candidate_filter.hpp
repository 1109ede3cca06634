#pragma once

#include "hangman/solver/glyph_encoder.hpp"
#include "hangman/solver/position.hpp"
#include "hangman/words/word_list.hpp"

#include <span>
#include <string>
#include <vector>

namespace hangman::solver {

/// Returns the entries that could be the answer in `position`, in list order.
std::vector<words::Index> entries_that_fit(const words::WordList& list, const Position& position,
                                           GlyphEncoder& encoder);

/// Considers only `entries`, and keeps their order.
std::vector<words::Index> entries_that_fit(const words::WordList& list,
                                           std::span<const words::Index> entries,
                                           const Position& position, GlyphEncoder& encoder);

/// It is equal for entries that look the same at the start of a round, if one encoder made it.
using Opening = std::u32string;

/// Overwrites `opening`, so that a loop can reuse its memory.
void find_opening(std::string_view word, GlyphEncoder& encoder, Opening& opening);

/// Groups the entries of `list` that look the same at the start of a round.
std::vector<std::vector<words::Index>> group_by_opening(const words::WordList& list,
                                                        GlyphEncoder& encoder);

} // namespace hangman::solver
