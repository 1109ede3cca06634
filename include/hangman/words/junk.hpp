#pragma once

#include "hangman/messages/text.hpp"
#include "hangman/words/word_list.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// These tests tell that a list's entries are not words, but pieces of a file that was read in the
// wrong way. Many entries must fail a test, since one real title may hold anything.
namespace hangman::words {

enum class Junk : std::uint8_t { garbled, markup, code, meaning_attached };

bool looks_like(Junk junk, std::string_view word);

/// Returns a phrase to follow "looks like".
messages::Text describe(Junk junk);

struct JunkFound {
    Junk kind;
    std::string example;
};

/// Returns what many of these words look like, if anything.
std::optional<JunkFound> junk_among(std::span<const std::string_view> words);

/// Looks for junk in an even sample of a WordList or an EntryBatch, so its time is bounded.
template <typename List>
std::optional<JunkFound> junk_in(const List& list) {
    std::vector<std::string_view> sample;
    for (const Index i : even_sample(list.size(), 200)) {
        sample.push_back(list.word(i));
    }
    return junk_among(sample);
}

} // namespace hangman::words
