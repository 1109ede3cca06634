#include "hangman/game/daily_word.hpp"

#include <numeric>

namespace hangman::game {

words::Index daily_word(Day day, words::Index size) {
    // A stride near the golden section keeps days that are close far apart in a sorted list.
    std::uint64_t stride = std::uint64_t{size} * 618 / 1000;
    while (std::gcd(stride, size) != 1) {
        ++stride;
    }
    return static_cast<words::Index>(static_cast<std::uint32_t>(day) * stride % size);
}

} // namespace hangman::game
