#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hangman::importer {

/// Returns what a browser would show of `html`, on one line.
std::string html_to_text(std::string_view html);

/// If `html` starts with a table's row, takes that off. Otherwise returns an empty string. Rows are
/// parsed one at a time, as the parser's time and memory are only bounded for a short text.
std::string_view take_html_row(std::string_view& html);
/// Returns the text of each of the row's cells.
std::vector<std::string> html_cells(std::string_view row);

} // namespace hangman::importer
