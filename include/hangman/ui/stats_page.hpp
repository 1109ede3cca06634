#pragma once

#include "hangman/profile/summary.hpp"
#include "hangman/ui/styled.hpp"

namespace hangman::ui {

Lines stats_page(const profile::Summary& summary, const Appearance& appearance);

Line history_line(const profile::Record& record, const Appearance& appearance);

} // namespace hangman::ui
