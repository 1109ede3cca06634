#pragma once

#include "importer/table.hpp"

namespace hangman::importer {

/// Marks as `outside` the text that a list was copied with, such as the greeting and the farewell
/// of a message. That is the short paragraphs at each end, as far in as the last that is written in
/// sentences where the entries are not. A form's lines and a total near the ends are marked too.
void mark_frame(Table& table);

/// Whether it is a worksheet's own, as `Name: ____` and `Directions: Learn these` are.
bool is_form_line(std::string_view line);

/// Whether it is a link, a copyright, or a count such as `Page 1 of 2`. Such a line may stand just
/// where a heading would, but says nothing of the words below it.
bool is_source_or_page(std::string_view line);

/// Whether it is what a printed page has in its margins: one of those, a form's line, a date, or a
/// line with a link in it.
bool is_from_margin(std::string_view line);

} // namespace hangman::importer
