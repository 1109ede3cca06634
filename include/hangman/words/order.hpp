#pragma once

#include "hangman/words/word_list.hpp"

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::words {

/// Sorts words by their letters, ignoring case and accents. A letter that the list makes its own
/// follows its plain form, as ñ follows n. Words that are spelled alike keep their order.
class Collator {
public:
    /// `own_letters` is what the list's `# letters:` comments name.
    explicit Collator(std::string_view own_letters)
        : alphabet_(own_letters, text::Accents::lenient) {}

    void sort(std::span<Index> places, const std::function<std::string_view(Index)>& word_at);

private:
    const std::string& key_of(char32_t character);

    text::Alphabet alphabet_;
    /// What each character counts as when words are compared byte by byte, once that is known.
    std::vector<std::optional<std::string>> keys_;
};

/// Compares names ignoring case, and runs of digits as numbers: `week2` comes before `week10`.
bool is_naturally_before(std::string_view a, std::string_view b);

} // namespace hangman::words
