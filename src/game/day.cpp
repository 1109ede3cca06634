#include "hangman/game/day.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace hangman::game {
namespace {

std::chrono::sys_days system_day(Day day) {
    return std::chrono::sys_days(std::chrono::days(static_cast<std::int32_t>(day)));
}

/// Returns the number that the two digits at `at` make, or -1 if there are not two digits.
inline int pair_at(std::string_view text, std::size_t at) {
    const auto digit = [&](std::size_t place) {
        return static_cast<unsigned char>(text[place] - '0');
    };
    return at + 1 < text.size() && digit(at) < 10 && digit(at + 1) < 10
               ? digit(at) * 10 + digit(at + 1)
               : -1;
}

} // namespace

std::string date_of(Day day) {
    const std::chrono::year_month_day date{system_day(day)};
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::optional<Day> parse_date(std::string_view date) {
    const auto typed = std::chrono::year(pair_at(date, 0) * 100 + pair_at(date, 2)) /
                       pair_at(date, 5) / pair_at(date, 8);
    if (date.size() != date_size || date[4] != '-' || date[7] != '-' || pair_at(date, 0) < 0 ||
        pair_at(date, 2) < 0 || !typed.ok()) {
        return std::nullopt;
    }
    return Day{static_cast<std::int32_t>(std::chrono::sys_days(typed).time_since_epoch().count())};
}

std::int64_t seconds_of(Day day, std::string_view time) {
    const auto number_at = [&](std::size_t at) { return std::max(pair_at(time, at), 0); };
    std::int64_t minutes = (static_cast<std::int64_t>(day) * 24 + number_at(1)) * 60 + number_at(4);
    // An offset ends the time, as `+01:00` or `+0100`.
    for (const std::size_t sign : {time.size() - 6, time.size() - 5}) {
        if (sign < time.size() && (time[sign] == '+' || time[sign] == '-')) {
            minutes += (time[sign] == '+' ? -1 : 1) *
                       (number_at(sign + 1) * 60 + number_at(time.size() - 2));
        }
    }
    return minutes * 60 + number_at(7);
}

Day start_of_week(Day day) {
    return day - static_cast<int>(std::chrono::weekday(system_day(day)).iso_encoding() - 1);
}

} // namespace hangman::game
