#pragma once

#include <string_view>

// A spreadsheet runs a cell such as `=1+1` unless an apostrophe stands before it. Export adds that
// guard, and import takes it off.
namespace hangman::importer {

/// It looks past apostrophes, so that an entry that seems guarded already gets a guard too.
inline bool needs_guard(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of('\'');
    return first != std::string_view::npos &&
           std::string_view("=+-@").find(cell[first]) != std::string_view::npos;
}

/// Returns the cell without its guard. The apostrophe of `'tis` is not one, and stays.
inline std::string_view unguarded(std::string_view cell) {
    return cell.substr(cell.starts_with('\'') && needs_guard(cell) ? 1 : 0);
}

} // namespace hangman::importer
