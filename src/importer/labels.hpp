#pragma once

// Labels are markers that only a whole list shows to be such. One line alone could be a name or a
// comment, as `E. coli` and `#1 hit` are, but not lines that count on from each other.

#include "importer/lines.hpp"

namespace hangman::importer {

/// Whether most lines open with a label that counts on from the one above, as `B.`, `IV.`, `Q2.`,
/// `#2`, `1002:` and `②` do, or with one and the same symbol.
bool have_labels(const LineViews& lines);

/// Whether many lines have a marker that needs no list to show it. A label among those is a
/// heading's, unless it counts on from them, as `1000 -` does from `999 -`.
bool have_markers(const LineViews& lines);

/// Returns a trimmed line without its label, or nullopt if it has none.
std::optional<std::string_view> after_label(std::string_view line);

/// Returns the text with a bullet in place of each label, so that any reader of lines knows those.
std::string with_bullets_for_labels(std::string_view text);

} // namespace hangman::importer
