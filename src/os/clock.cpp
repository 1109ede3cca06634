#include "hangman/os/clock.hpp"

#include <array>
#include <chrono>
#include <ctime>

namespace hangman::os {

LocalTime local_time() {
    using namespace std::chrono;
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    localtime_r(&now, &parts);
    std::array<char, 64> buffer{};
    std::string instant(buffer.data(),
                        std::strftime(buffer.data(), buffer.size(), "%FT%T%z", &parts));
    instant.insert(instant.size() - 2, ":");
    const sys_days date = year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
    return {instant, static_cast<std::int32_t>(date.time_since_epoch().count())};
}

} // namespace hangman::os
