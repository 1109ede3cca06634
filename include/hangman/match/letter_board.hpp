#pragma once

#include "hangman/game/round.hpp"
#include "hangman/match/round_view.hpp"
#include "hangman/words/word_list.hpp"

#include <set>
#include <vector>

namespace hangman::match {

/// The letters to offer for a round: the alphabet of the answer's script, as this list uses it.
class LetterBoard {
public:
    LetterBoard(const words::WordList& list, const text::Alphabet& alphabet);

    /// For scripts other than Latin, Greek and Cyrillic, it returns only the letters tried.
    [[nodiscard]] std::vector<Key> keys(const game::Round& round) const;

private:
    [[nodiscard]] std::vector<text::Letter> letters_of(text::Script script) const;

    text::Alphabet alphabet_;
    std::set<text::Letter> in_list_; ///< Those beyond ASCII, from a sample.
};

} // namespace hangman::match
