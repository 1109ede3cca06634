#pragma once

#include <string_view>

namespace hangman::text {

/// An entry, split before a note in round brackets that ends it, as in `l'école (f.)`.
struct NotedText {
    std::string_view word;
    std::string_view note; ///< It has its brackets, and is empty if there is none.
};

/// Brackets are a note only if a space comes before them, and a letter or digit before that.
/// Several notes in a row count as one.
NotedText split_note(std::string_view entry);

} // namespace hangman::text
