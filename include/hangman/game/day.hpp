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

/// Returns such as `2026-12-25`.
std::string date_of(Day day);
/// Returns nullopt unless `date` is a real one in that form.
std::optional<Day> parse_date(std::string_view date);
/// Returns the Monday of its week.
Day start_of_week(Day day);

} // namespace hangman::game
