#include "hangman/game/day.hpp"

#include <fmt/format.h>

#include <charconv>
#include <chrono>

namespace hangman::game {
namespace {

std::chrono::sys_days system_day(Day day) {
    return std::chrono::sys_days(std::chrono::days(static_cast<std::int32_t>(day)));
}

} // namespace

std::string date_of(Day day) {
    const std::chrono::year_month_day date{system_day(day)};
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::optional<Day> parse_date(std::string_view date) {
    if (date.size() != std::string_view("2026-12-25").size()) {
        return std::nullopt;
    }
    const auto number = [&](std::size_t start, std::size_t digits) {
        std::uint16_t value = 0;
        std::from_chars(date.data() + start, date.data() + start + digits, value);
        return value;
    };
    const auto typed = std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2);
    if (!typed.ok()) {
        return std::nullopt;
    }
    const Day day{
        static_cast<std::int32_t>(std::chrono::sys_days(typed).time_since_epoch().count())};
    return date_of(day) == date ? std::optional(day) : std::nullopt;
}

Day start_of_week(Day day) {
    return day - static_cast<int>(std::chrono::weekday(system_day(day)).iso_encoding() - 1);
}

} // namespace hangman::game
