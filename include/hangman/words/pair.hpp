#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// A word and its meaning on one line, as people type them: `cat: a pet`, `chat - cat`.
namespace hangman::words {

enum class Joiner : std::uint8_t {
    arrow,
    equals,
    dash,
    colon,
    other_sign, ///< Such as `~` or `///`, which Quizlet lets people choose.
    wide_gap,   ///< Two spaces or more, or a row of four dots or more.
    label, ///< A part of speech or a pronunciation, as in `cat (n) a pet` or `cat /kæt/ a pet`.
    change_of_script, ///< As in `kettle 水壶`.
    question_mark,
    /// As in `KETTLE it boils water`. Sentences have this too, so it counts only when asked for.
    change_of_case,
};

struct Pair {
    std::string_view word;
    std::string_view meaning;
    Joiner joiner;
    bool is_spaced; ///< A space follows the joiner, as it does in a title.

    /// Returns what stands between the two, with any spaces.
    [[nodiscard]] std::string_view sign() const;
    /// Whether it is written as `Alien: Covenant` is, so that it may well be one entry.
    [[nodiscard]] bool is_like_title() const;
};

/// Splits a trimmed line at its first `joiner`. The word has a letter, and no tab or `|`.
std::optional<Pair> split_pair(std::string_view line, Joiner joiner);

/// Splits it at the sign that comes first, or else at a gap.
std::optional<Pair> split_pair(std::string_view line);

/// Returns the meaning in a line that starts with a joining sign and a space, as `= a pet` does.
std::optional<std::string_view> after_sign(std::string_view line);

/// Whether it starts with a capital or a digit, as do all its words but the small ones.
bool is_title_case(std::string_view text);

} // namespace hangman::words
