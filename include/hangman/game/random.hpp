#pragma once

#include <cstdint>

namespace hangman::game {

enum class Seed : std::uint64_t {};

/// SplitMix64. The standard library's distributions differ between platforms; this doesn't.
class Random {
public:
    explicit Random(Seed seed) : state_(static_cast<std::uint64_t>(seed)) {}

    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        return mixed ^ mixed >> 31;
    }

    /// Each of 0 to `count` - 1 is equally likely.
    std::uint64_t below(std::uint64_t count) {
        const std::uint64_t uneven = -count % count;
        std::uint64_t number = next();
        while (number < uneven) {
            number = next();
        }
        return number % count;
    }

private:
    std::uint64_t state_;
};

} // namespace hangman::game
