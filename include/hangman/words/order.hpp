#pragma once

#include "hangman/words/word_list.hpp"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

namespace hangman::words {

/// Sorts words by their letters, ignoring case and accents. A letter that the list makes its own
/// follows its plain form, as ñ follows n. Words that are spelled alike keep their order.
class Collator {
public:
    /// `own_letters` is what the list's `# letters:` comments name.
    explicit Collator(std::string_view own_letters);

    void sort(std::span<Index> places, const std::function<std::string_view(Index)>& word_at);

private:
    /// Adds what a word counts as when words are compared byte by byte, and then a NUL.
    void append_key(std::string_view word, std::string& keys);

    text::Alphabet alphabet_;
    text::FoldTable one_byte_keys_; ///< It has the letters that count as one of ASCII.
    std::unordered_map<char32_t, std::string> other_keys_;
};

/// Ignores case and accents, and compares runs of digits as numbers: `week2` is before `week10`.
bool is_naturally_before(std::string_view a, std::string_view b);

} // namespace hangman::words
