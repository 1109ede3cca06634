#pragma once

#include "hangman/solver/ngrams.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace hangman::solver {

constexpr std::size_t most_fillers = 64;

/// Returns each filler's chance of being in at least one blank of `word`, if the blanks hold
/// only fillers. The sum is over a weighted sample of the ways to fill them, the same every time.
/// There must be from 1 to `most_fillers` fillers.
std::vector<double> chances_in_blanks(const Ngrams& ngrams,
                                      std::span<const std::optional<Ngrams::Token>> word,
                                      std::span<const Ngrams::Token> fillers);

} // namespace hangman::solver
