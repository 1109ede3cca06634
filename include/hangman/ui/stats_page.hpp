#pragma once

#include "hangman/stats/summary.hpp"
#include "hangman/ui/styled.hpp"

namespace hangman::ui {

Lines stats_page(const stats::Summary& summary, const Appearance& appearance);

Line history_line(const stats::Record& record, const Appearance& appearance);

} // namespace hangman::ui
