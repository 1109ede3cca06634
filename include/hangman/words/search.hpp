#pragma once

#include "hangman/words/word_list.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::words {

/// Finds a pattern in text, ignoring case. A pattern with `*` or `?` must match the whole text, and
/// an empty one matches any.
class Matcher {
public:
    /// With lenient accents, `etre` finds être.
    Matcher(std::string_view pattern, text::Casing casing, text::Accents accents);

    [[nodiscard]] bool matches(std::string_view text) const {
        // Bit n of the state says that the text so far matches n characters of the pattern. A byte
        // takes one step with no branch, so a dictionary is searched at the speed of reading it.
        std::uint64_t state = 1;
        std::uint64_t seen = 0;
        std::size_t row = 0;
        for (const char c : text) {
            const auto byte = static_cast<unsigned char>(c);
            const Step& step = steps_[row + byte];
            state = (state << 1 & step.advance) | (state & step.stay);
            seen |= step.advance;
            row = (byte & 0xE0U) == 0xC0 ? (byte & 0x1FU) << 8 : 0;
        }
        return (seen & needs_full_match) != 0 ? matches_in_full(text) : (state & goal_) != 0;
    }

private:
    static constexpr std::uint64_t needs_full_match = std::uint64_t{1} << 63;

    /// What a byte does to the state. There is a row of 256 for each lead byte that may precede it.
    struct Step {
        std::uint64_t advance = needs_full_match;
        std::uint64_t stay = 0;
    };

    [[nodiscard]] std::string form_of(std::string_view text) const;
    [[nodiscard]] bool matches_in_full(std::string_view text) const;

    text::Casing casing_;
    text::Accents accents_;
    std::string glob_;
    std::vector<Step> steps_;
    std::uint64_t goal_ = 0;
};

/// Returns the entries that a Matcher finds.
std::vector<Index> search(const WordList& list, std::string_view pattern,
                          text::Accents accents = text::Accents::strict);

/// Returns the place of that entry, in any spelling, or nullopt if the list lacks it.
std::optional<Index> find(const WordList& list, std::string_view word);

/// Returns the entry that `word` is most likely a typo of, or nullopt if none is close.
std::optional<std::string> nearest(const WordList& list, std::string_view word);

} // namespace hangman::words
