#pragma once

#include "hangman/solver/advisor.hpp"
#include "hangman/solver/scorecard.hpp"
#include "hangman/ui/styled.hpp"

#include <string>

// What `solve` prints, for people and as JSON.
namespace hangman::cli {

ui::Lines advice_page(const solver::Advice& advice, const words::WordList& list,
                      const ui::Appearance& appearance);
std::string advice_json(const solver::Advice& advice, const words::WordList& list);

/// `answers` is the list that was played.
ui::Lines scorecard_page(const solver::Scorecard& card, const words::WordList& answers,
                         const ui::Appearance& appearance);
std::string scorecard_json(const solver::Scorecard& card, const words::WordList& answers);

ui::Lines duel_page(const solver::WinsByLength& tallies, const ui::Appearance& appearance);
std::string duel_json(const solver::WinsByLength& tallies);

} // namespace hangman::cli
