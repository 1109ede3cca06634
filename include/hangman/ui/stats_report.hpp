#pragma once

#include "hangman/profile/summary.hpp"
#include "hangman/ui/report.hpp"

namespace hangman::ui {

Report stats_report(const profile::Summary& summary);

Line draw_record(const profile::Record& record);
Line speak_record(const profile::Record& record);

} // namespace hangman::ui
