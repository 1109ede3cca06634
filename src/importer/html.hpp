#pragma once

#include <string>
#include <string_view>

namespace hangman::importer {

/// Returns what a browser would show of `html`, on one line: tags are dropped, entities decoded.
std::string html_to_text(std::string_view html);

/// Replaces each run of spaces, tabs and line breaks with one space.
std::string collapse_blanks(std::string_view text);

} // namespace hangman::importer
