#pragma once

#include "hangman/text/alphabet.hpp"
#include "hangman/words/word_list.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace hangman::game {

// These say what counts as the answer, in every mode.

/// Whether `typed` is the whole entry, one of its alternatives, or several of those. It may have
/// each note or ending or not, and only letters and digits are compared, as `alphabet` does.
bool is_answer(std::string_view typed, std::string_view entry, const text::Alphabet& alphabet);

/// Returns the words of the list that have this clue.
std::vector<std::string> words_with_clue(const words::WordList& list, std::string_view clue);

/// Two spellings, parted where they begin and cease to differ. What they share has the entry's
/// capitals.
struct Difference {
    std::string start;
    std::string typed;
    std::string right;
    std::string end;

    bool operator==(const Difference&) const = default;
};

/// Compares `typed`, which is in lower case, with the alternative that is most like it.
Difference difference_of(std::string_view typed, std::string_view entry,
                         const text::Alphabet& alphabet);

} // namespace hangman::game
