#pragma once

#include "hangman/profile/breakdown.hpp"

// Reports for a spreadsheet. A header starts with a BOM, and no cell can run as a formula.
namespace hangman::profile {

std::string to_csv(const Breakdown& breakdown);

std::string history_csv_header();
std::string to_csv(const Record& record, std::string_view player);

} // namespace hangman::profile
