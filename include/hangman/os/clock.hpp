#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace hangman::os {

struct LocalTime {
    std::string instant; ///< `2026-12-25T09:30:00+01:00`.
    std::int32_t day;    ///< The date, as days since 1 January 1970.
};

using Clock = std::function<LocalTime()>;

/// Reads the system's clock.
LocalTime local_time();

} // namespace hangman::os
