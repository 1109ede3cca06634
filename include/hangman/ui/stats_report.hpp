#pragma once

#include "hangman/app/frontend.hpp"
#include "hangman/profile/breakdown.hpp"
#include "hangman/profile/progress.hpp"
#include "hangman/ui/report.hpp"

namespace hangman::ui {

Report stats_report(const app::Stats& stats);

// `player` is empty unless the rounds are of several.
Line draw_record(const profile::Record& record, const std::string& player);
Line speak_record(const profile::Record& record, const std::string& player);

// These write reports as CSV. A header starts with a BOM, and no cell can run as a formula.

std::string to_csv(const profile::Breakdown& breakdown);
std::string to_csv(const profile::Practised& words);

constexpr std::string_view history_csv_header =
    "\uFEFFtime,player,word,result,misses,lives,guesses,hints,mode,list,section,points,clue_used\n";
std::string to_csv(const profile::Record& record, std::string_view player);

} // namespace hangman::ui
