#pragma once

#include "hangman/store/catalog.hpp"
#include "hangman/words/word_list.hpp"

#include <span>
#include <string>
#include <string_view>

namespace hangman::store {

/// A file of words/, compiled in.
struct BuiltInList {
    std::string_view name; ///< Without `.txt`.
    std::string_view text;
};

constexpr std::string_view default_list = "words";

/// They are sorted by name. The build generates this function.
std::span<const BuiltInList> built_in_lists();

/// Whether `list` is an unedited copy of a built-in list that has changed since.
bool is_out_of_date(const words::WordList& list, const Location& location);

/// Returns the theme that `list` asks for. A copy of a built-in list may be older than that line,
/// so if it has none, the built-in one's counts.
std::string theme_of(const words::WordList& list, const Location& location);

} // namespace hangman::store
