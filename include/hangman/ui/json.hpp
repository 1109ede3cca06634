#pragma once

#include "hangman/app/list_summary.hpp"
#include "hangman/solver/advisor.hpp"
#include "hangman/solver/scorecard.hpp"
#include "hangman/words/audit.hpp"

#include <nlohmann/json_fwd.hpp>

// Each function returns one line of JSON. docs/scripting.md has the formats.
namespace hangman::ui {

using Json = nlohmann::ordered_json;

/// Escapes whatever could steer a terminal.
std::string json_line(const Json& value);

std::string lists_json(const std::vector<app::ListSummary>& lists);
std::string findings_json(const std::vector<words::Finding>& findings);
std::string advice_json(const solver::Advice& advice, const words::WordList& list);
std::string scorecard_json(const solver::Scorecard& card, const words::WordList& answers);
std::string duel_json(const solver::WinsByLength& wins);

} // namespace hangman::ui
