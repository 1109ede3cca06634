#pragma once

#include "hangman/game/random.hpp"
#include "hangman/solver/position.hpp"
#include "hangman/words/word_list.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace hangman::test {

/// A word list with the rules for its letters.
struct Language {
    explicit Language(std::string file, text::Accents accents = text::Accents::lenient)
        : list(std::move(file)), alphabet(list.alphabet(accents)) {}

    [[nodiscard]] std::vector<words::Index> all_entries() const;
    /// Uses `CluePolicy::never`.
    [[nodiscard]] game::Round round(words::Index entry, int lives = game::default_lives) const;
    [[nodiscard]] game::Guess guess(std::string_view letters) const;
    /// `pattern` must be valid.
    [[nodiscard]] solver::Position position(std::string_view pattern, std::string_view wrong = "",
                                            int lives = game::default_lives) const;

    words::WordList list;
    text::Alphabet alphabet;
};

/// Makes a word file of `count` lines, each of 2 to `longest` of the `/`-separated `pieces`.
std::string random_words(game::Random& random, std::string_view pieces, int count,
                         std::uint64_t longest);

/// Small, crowded lists that between them have every kind of letter, sign and rule.
std::vector<Language> awkward_languages(game::Seed seed);

/// All that the player of `round` is shown or can find out for free.
std::string screen_of(const game::Round& round, const text::Alphabet& alphabet);

} // namespace hangman::test
