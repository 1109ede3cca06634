#pragma once

#include "hangman/words/word_list.hpp"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace hangman::solver {

/// A list's entries, followed by a dictionary's.
struct Vocabulary {
    words::WordList words;
    std::vector<std::uint8_t> weights; ///< For each, how likely a person is to think of it.
};

/// `dictionary` has an English word a line. Its names and possessives are left out. Returns nullopt
/// if it has no word, or if the list is mostly in a script other than Latin.
std::optional<Vocabulary> with_dictionary(const words::WordList& list, std::string_view dictionary);

} // namespace hangman::solver
