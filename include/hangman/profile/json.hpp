#pragma once

#include "hangman/profile/record.hpp"
#include "hangman/profile/summary.hpp"

#include <optional>
#include <string>
#include <string_view>

// The JSON of this room, each value on one line. A parser gives nothing for a damaged value.
namespace hangman::profile {

std::string to_json(const Record& record);
std::optional<Record> parse_record(std::string_view line);

std::string to_json(const DailyResult& result);
std::optional<DailyResult> parse_daily_result(std::string_view line);

std::string to_json(const Summary& summary);

} // namespace hangman::profile
