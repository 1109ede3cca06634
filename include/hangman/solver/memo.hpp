#pragma once

#include "hangman/solver/glyph_encoder.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace hangman::solver {

/// A lower bound, or the exact count, of the entries lost from a position.
struct LossBound {
    std::uint32_t at_least = 0;
    bool is_exact = false;
};

/// A cache of searched positions, of fixed size. It may forget a position, which costs time but
/// changes no result.
class Memo {
public:
    explicit Memo(std::size_t positions) : slots_(std::bit_ceil(positions)) {}

    [[nodiscard]] LossBound recall(SetHash position) const {
        const std::uint64_t slot = slots_[position & (slots_.size() - 1)];
        const LossBound bound{static_cast<std::uint32_t>(slot >> 1) & most_losses, (slot & 1) != 0};
        return (slot ^ position) >> value_bits == 0 ? bound : LossBound{};
    }

    void store(SetHash position, LossBound bound) {
        const std::uint64_t value = std::min(bound.at_least, most_losses) << 1 |
                                    (bound.is_exact && bound.at_least <= most_losses ? 1 : 0);
        slots_[position & (slots_.size() - 1)] = position >> value_bits << value_bits | value;
    }

private:
    // A slot holds the top of the hash, the losses, and a bit for whether they are exact. They are
    // packed into one word, as a thorough search has millions of them.
    static constexpr int value_bits = 18;
    static constexpr std::uint32_t most_losses = (1U << (value_bits - 1)) - 1;

    std::vector<std::uint64_t> slots_;
};

} // namespace hangman::solver
