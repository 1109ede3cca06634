#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::text {

/// A run of an entry. A note is text in brackets, as in `(to) swim` or `Farbe {f}`.
struct Run {
    std::string_view text; ///< A note has its brackets, and the spaces that only it needs.
    bool is_note = false;
};

/// It is a quick test, which is false for most entries that have no note.
inline bool may_have_note(std::string_view entry) {
    return std::ranges::any_of(
        entry, [](char c) { return c == '(' || c == '<' || c == '[' || c == '{' || c == '\xEF'; });
}

/// Returns runs that add up to `entry`. One with no letter or digit outside its brackets has no
/// note, as there would be nothing left to guess.
std::vector<Run> split_notes(std::string_view entry);

/// Returns `color` for `colo(u)r`, and `take off` for `take (sth) off`.
std::string without_notes(std::string_view entry);

} // namespace hangman::text
