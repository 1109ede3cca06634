#pragma once

#include <string>
#include <string_view>

namespace hangman::importer {

/// What a browser would show of `html`, on one line: no tags, and its entities as characters.
std::string html_to_text(std::string_view html);

/// With one space for each run of spaces, tabs and line breaks.
std::string collapse_blanks(std::string_view text);

} // namespace hangman::importer
