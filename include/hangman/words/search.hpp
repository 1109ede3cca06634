#pragma once

#include "hangman/text/identity.hpp"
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

    [[nodiscard]] bool matches(std::string_view text) const;

private:
    /// Returns the characters that are compared, which have no case and perhaps no accents.
    [[nodiscard]] std::u32string form_of(std::string_view text) const;

    text::Casing casing_;
    text::Accents accents_;
    /// It has the characters whose form doesn't depend on their neighbours.
    text::FoldTable forms_;
    std::u32string glob_;
    std::uint64_t needed_ = 0; ///< It has a bit for each character that a match must hold.
};

/// Returns the entries that a Matcher finds.
std::vector<Index> search(const WordList& list, std::string_view pattern,
                          text::Accents accents = text::Accents::strict);

/// Returns the place of that entry, in any spelling, or nullopt if the list lacks it.
std::optional<Index> find(const WordList& list, std::string_view word);

/// Returns the entry that `word` is most likely a typo of, or nullopt if none is close.
std::optional<std::string> nearest(const WordList& list, std::string_view word);

} // namespace hangman::words
