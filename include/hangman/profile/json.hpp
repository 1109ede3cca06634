#pragma once

#include "hangman/game/daily_word.hpp"
#include "hangman/profile/breakdown.hpp"
#include "hangman/profile/record.hpp"
#include "hangman/profile/summary.hpp"

#include <optional>
#include <string>
#include <string_view>

// Each value is JSON on one line. A parser returns nullopt for a damaged value.
namespace hangman::profile {

/// A stored round names no player, but a report on several does.
std::string to_json(const Record& record, std::string_view player = {});
std::optional<Record> parse_record(std::string_view line);
/// Returns nullopt unless the line is a round on the list `from`. It keeps keys that it doesn't
/// know.
std::optional<std::string> with_list_renamed(std::string_view line, const std::string& from,
                                             const std::string& to);

std::string to_json(const game::DailyResult& result);
std::optional<game::DailyResult> parse_daily_result(std::string_view line);

std::string best_score_to_json(int score);
std::optional<int> parse_best_score(std::string_view line);

std::string player_name_to_json(std::string_view name);
/// Returns "" for a damaged value.
std::string parse_player_name(std::string_view line);

std::string to_json(const Breakdown& breakdown);
std::string to_json(const Summary& summary);

} // namespace hangman::profile
