#pragma once

#include "hangman/game/random.hpp"

#include <cstdint>

namespace hangman::solver {

/// Identifies a set by the sum of `hash_of` its members. Two different sets share one with a
/// chance of about 2^-64.
using SetHash = std::uint64_t;

inline SetHash hash_of(std::uint32_t first, std::uint32_t second) {
    return game::Random(game::Seed{std::uint64_t{first} << 32 | second}).next();
}

} // namespace hangman::solver
