#include "hangman/game/daily_word.hpp"

#include <fmt/format.h>

#include <chrono>
#include <numeric>

namespace hangman::game {

std::string date_of(Day day) {
    using namespace std::chrono;
    const year_month_day date{sys_days(days(static_cast<std::int32_t>(day)))};
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

words::Index daily_word(Day day, words::Index size) {
    // A stride near the golden section keeps days that are close far apart in a sorted list.
    std::uint64_t stride = std::uint64_t{size} * 618 / 1000;
    while (std::gcd(stride, size) != 1) {
        ++stride;
    }
    return static_cast<words::Index>(static_cast<std::uint32_t>(day) * stride % size);
}

} // namespace hangman::game
