#pragma once

#include "hangman/store/edits.hpp"
#include "hangman/words/entry.hpp"

#include <string>
#include <string_view>

// How an edit is reported, on the command line and in the menu. `list` names the file.
namespace hangman::app {

std::string describe_addition(const words::Entry& entry, const store::Addition& addition,
                              std::string_view list);
std::string describe_removal(const words::Entry& entry, std::string_view list);

} // namespace hangman::app
