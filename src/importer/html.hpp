#pragma once

#include "importer/outline_table.hpp"

#include <string>
#include <string_view>

namespace hangman::importer {

/// Returns what a browser would show of `html`.
std::string html_to_text(std::string_view html);

/// Whether tags or entities set some of the text, as they may a flashcard's. A text that is about
/// HTML has other tags too, and so has one with notes such as `<sb>`, which must stay.
bool is_set_in_html(std::string_view text);

/// Adds the headings, lists and tables of HTML that starts in `line`. Other text becomes remarks,
/// and rows that open no table of their own go on from the last. Throws Unreadable past a limit.
void read_html(std::string_view html, std::size_t line, RowAdder& rows, Outline& outline);

/// Follows one tag that stands among other text. It sets or ends its part of `look`, and returns
/// whether it ends the line.
bool follow_tag(std::string_view tag, Look& look);

} // namespace hangman::importer
