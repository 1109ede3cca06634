#pragma once

#include "hangman/solver/ngrams.hpp"
#include "hangman/solver/position.hpp"
#include "hangman/words/word_list.hpp"

#include <map>
#include <vector>

// The model is a letter 6-gram. A beam fills the blanks with untried letters, and a letter's chance
// is the weight of the completions that hold it.
//
// The order, the discounts, the direction and the beam are tuned on the benchmark's list, split by
// each word's CRC-32 modulo 10: the model learns from remainders 2 to 9, and plays remainder 1.
// Remainder 0 is held out for the reported figure, and must have no part in tuning.
namespace hangman::solver {

struct Chance {
    text::Letter letter;
    double chance; ///< The probability that a hidden cell holds it.
};

/// The spelling habits of a list, for guessing words that are not in it. Threads may share it.
class SpellingModel {
public:
    /// Learns from all of `list`, or from an even sample of a huge one.
    SpellingModel(const words::WordList& list, const text::Alphabet& alphabet)
        : alphabet_(alphabet), ngrams_(train(list)) {}

    /// Returns up to 64 untried letters, likeliest first, from the list and from the plain alphabet
    /// of each script in play. Returns none if all are tried, or nothing is hidden.
    [[nodiscard]] std::vector<Chance> chances(const Position& position) const;

private:
    /// Fills `letters_` and `tokens_`, which must be declared before `ngrams_`.
    Ngrams train(const words::WordList& list);

    [[nodiscard]] std::vector<text::Letter> letters_to_try(const Position& position) const;

    text::Alphabet alphabet_;
    std::vector<text::Letter> letters_; ///< Commonest first.
    std::map<text::Letter, Ngrams::Token> tokens_;
    Ngrams ngrams_;
};

} // namespace hangman::solver
