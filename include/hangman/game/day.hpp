#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hangman::game {

/// A date, as days since 1 January 1970.
enum class Day : std::int32_t {};

constexpr Day operator+(Day day, int days) {
    return Day{static_cast<std::int32_t>(day) + days};
}
constexpr Day operator-(Day day, int days) {
    return day + -days;
}

constexpr std::size_t date_size = std::string_view("2026-12-25").size();

/// Returns the date in the form `2026-12-25`.
std::string date_of(Day day);
/// Returns nullopt unless `date` is a real one in that form.
std::optional<Day> parse_date(std::string_view date);
/// Returns the seconds since 1970 of a time on that day, such as `T09:30:00+01:00`. A part that is
/// missing counts as 0.
std::int64_t seconds_of(Day day, std::string_view time);
/// Returns the Monday of its week.
Day start_of_week(Day day);

} // namespace hangman::game
