#pragma once

#include "hangman/game/puzzle.hpp"
#include "hangman/words/word_list.hpp"

#include <map>

namespace hangman::game {

/// Estimates how many misses a word draws. It models a player who tries letters from the commonest
/// down, and who knows the word once a few cells show, so short words with rare letters are hard.
class Hardness {
public:
    /// Reads only a sample of the list, which may be empty.
    Hardness(const words::WordList& list, const text::Alphabet& alphabet);

    [[nodiscard]] double expected_misses(const Puzzle& puzzle) const;
    /// Returns the expected misses as a level from 1 to 10.
    [[nodiscard]] int level(const Puzzle& puzzle) const;

private:
    [[nodiscard]] std::size_t rank_of(const text::Letter& letter) const;

    std::map<text::Letter, std::size_t> ranks_; ///< How many letters of its script are commoner.
    std::map<text::Script, std::size_t> script_sizes_;
};

} // namespace hangman::game
