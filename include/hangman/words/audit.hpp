#pragma once

#include "hangman/words/word_list.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace hangman::words {

struct Finding {
    enum class Kind : std::uint8_t {
        skipped,
        duplicate,
        annotated_duplicate, ///< It has a comment, or a clue that the first one lacks.
        giveaway,
        mojibake,
        mixed_scripts,
        junk,
        near_miss, ///< It looks like a heading or a setting, and is none.
    };

    std::size_t line;
    Kind kind;
    std::string message;

    /// Whether only a person can mend it, so that `check --fix` leaves it.
    [[nodiscard]] bool needs_judgement() const { return kind > Kind::annotated_duplicate; }
};

/// Reports everything that looks wrong in the list's file, in line order. A `# theme:` line
/// is checked against `themes`.
std::vector<Finding> audit(const WordList& list, const std::vector<std::string>& themes = {});

} // namespace hangman::words
