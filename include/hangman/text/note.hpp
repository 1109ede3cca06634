#pragma once

#include <string_view>

namespace hangman::text {

/// An entry, split before a note in round brackets that ends it, as in `l'école (f.)`.
struct NotedText {
    std::string_view word;
    std::string_view note; ///< It has its brackets, and is empty if there is none.
};

/// A note comes after a space, and leaves something to guess. Several in a row are one.
NotedText split_note(std::string_view entry);

} // namespace hangman::text
