#pragma once

#include "hangman/app/lists.hpp"
#include "hangman/profile/breakdown.hpp"
#include "hangman/profile/progress.hpp"
#include "hangman/profile/summary.hpp"
#include "hangman/solver/advisor.hpp"
#include "hangman/solver/scorecard.hpp"
#include "hangman/words/audit.hpp"

// Each function returns one line of JSON. docs/scripting.md has the formats.
namespace hangman::ui {

std::string lists_json(const std::vector<app::ListSummary>& lists);
std::string findings_json(const std::vector<words::Finding>& findings);
std::string advice_json(const solver::Advice& advice, const words::WordList& list);
std::string scorecard_json(const solver::Scorecard& card, const words::WordList& answers);
std::string duel_json(const solver::Wins& wins);
std::string stats_json(const profile::Summary& summary);
std::string stats_json(const profile::Breakdown& breakdown);
std::string stats_json(const profile::Practised& words);

} // namespace hangman::ui
