#pragma once

#include "hangman/solver/set_hash.hpp"

#include <algorithm>
#include <atomic>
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

/// A cache of searched positions, of fixed size, that threads share without locks. It may forget a
/// position, which costs time but changes no result.
class Memo {
public:
    explicit Memo(std::size_t positions)
        : slots_(std::bit_ceil(std::clamp<std::size_t>(positions, 1, most_slots))) {}

    [[nodiscard]] LossBound recall(SetHash position) const {
        const std::uint64_t slot = slots_[slot_of(position)].load(std::memory_order_relaxed);
        if ((slot ^ position) >> value_bits != 0) {
            return {};
        }
        return {static_cast<std::uint32_t>(slot >> 1) & most_losses, (slot & 1) != 0};
    }

    void store(SetHash position, LossBound bound) {
        const std::uint64_t value = std::min(bound.at_least, most_losses) << 1 |
                                    (bound.is_exact && bound.at_least <= most_losses ? 1 : 0);
        slots_[slot_of(position)].store(position >> value_bits << value_bits | value,
                                        std::memory_order_relaxed);
    }

private:
    // A slot is one word, so it can't be read half written: the top of the hash, the losses,
    // and a bit for whether they are exact.
    static constexpr int value_bits = 18;
    static constexpr std::uint32_t most_losses = (1U << (value_bits - 1)) - 1;
    static constexpr std::size_t most_slots = std::size_t{1} << 22;

    [[nodiscard]] std::size_t slot_of(SetHash position) const {
        return position & (slots_.size() - 1);
    }

    std::vector<std::atomic<std::uint64_t>> slots_;
};

} // namespace hangman::solver
