#pragma once

#include "hangman/words/word_list.hpp"

namespace hangman::words {

struct Flipped {
    WordList list;
    std::size_t left_out = 0;
};

/// Returns a list that asks for the clues, up to their first colon, and gives the words as clues.
/// Entries that share such an answer become one, and those with no short answer are left out.
Flipped flip(const WordList& list);

} // namespace hangman::words
