#pragma once

#include <string>
#include <string_view>

namespace hangman::importer {

/// Returns what a browser would show of `html`, on one line.
std::string html_to_text(std::string_view html);

} // namespace hangman::importer
