#pragma once

#include "importer/table.hpp"

namespace hangman::importer {

/// Marks as `outside` the text that a list was copied with, such as the greeting and the farewell
/// of a message. That is the short paragraphs at each end, as far in as the last that is written in
/// sentences where the entries are not.
void mark_frame(Table& table);

} // namespace hangman::importer
