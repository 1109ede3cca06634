#pragma once

#include "hangman/app/frontend.hpp"
#include "hangman/ui/report.hpp"

namespace hangman::ui {

/// `scope` is its first line, unless that is empty.
Report stats_report(const app::Stats& stats, const std::string& scope = {});

// `player` is empty unless the rounds are of several.
Line draw_record(const profile::Record& record, const std::string& player);
Line speak_record(const profile::Record& record, const std::string& player);

} // namespace hangman::ui
