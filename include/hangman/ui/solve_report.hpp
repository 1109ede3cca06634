#pragma once

#include "hangman/solver/advisor.hpp"
#include "hangman/solver/scorecard.hpp"
#include "hangman/ui/report.hpp"

// These make the reports that `solve` prints for people.
namespace hangman::ui {

Report advice_report(const solver::Advice& advice, const words::WordList& list);
/// `answers` is the list that was played.
Report scorecard_report(const solver::Scorecard& card, const words::WordList& answers);
Report duel_report(const solver::Wins& wins);

} // namespace hangman::ui
