#pragma once

#include <algorithm>
#include <array>
#include <string_view>

// A spreadsheet runs a cell such as `=1+1` unless an apostrophe stands before it. Export adds that
// guard, and import takes it off.
namespace hangman::importer {

/// It looks past apostrophes, so that an entry that seems guarded already gets a guard too.
inline bool needs_guard(std::string_view cell) {
    constexpr auto starts =
        std::to_array<std::string_view>({"=", "+", "-", "@", "＝", "＋", "－", "＠"});
    cell.remove_prefix(std::min(cell.find_first_not_of('\''), cell.size()));
    return std::ranges::any_of(starts,
                               [&](std::string_view start) { return cell.starts_with(start); });
}

/// Returns the cell without its guard. The apostrophe of `'tis` is not one, and stays.
inline std::string_view unguarded(std::string_view cell) {
    return cell.substr(cell.starts_with('\'') && needs_guard(cell) ? 1 : 0);
}

} // namespace hangman::importer
