#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

// Regular expressions in Perl's syntax, for the shapes that text takes.
//
// A pattern that is all ASCII and has no `\p` works on bytes, so it passes over any that are not
// UTF-8. Any other works on characters, and takes time for the whole text even if it is anchored.
// A dot matches a line end too, and `$` only the end of the text. The matcher backtracks, so a
// pattern for text of any length must not try each start to the end.
//
// `std::regex` was turned down: it overflows the stack on a long line, and knows no Unicode.
namespace hangman::text {

/// It is false if the pattern was not found. All of the text is then `after`.
struct RegexMatch {
    explicit operator bool() const { return is_found; }
    /// Group 0 is the whole match. A group that took no part is empty.
    std::string_view operator[](std::size_t group) const { return groups[group]; }

    bool is_found = false;
    std::string_view before, after;
    std::array<std::string_view, 4> groups;
};

class Regex {
public:
    /// Throws std::logic_error if the pattern is not valid.
    explicit Regex(std::string_view pattern);

    /// Returns the first match. Throws std::bad_alloc if the text is too large for the pattern.
    friend RegexMatch search(std::string_view text, const Regex& regex);

private:
    std::shared_ptr<void> code_;
};

inline bool matches(std::string_view text, const Regex& regex) {
    return search(text, regex).is_found;
}

/// Searches, and leaves in `text` what follows the match.
RegexMatch take(std::string_view& text, const Regex& regex);

using Rewrite = std::function<std::string(const RegexMatch&)>;

/// Replaces each match with what `rewrite` makes of it, or else with its first group. The pattern
/// must not match an empty string.
std::string replace_matches(std::string_view text, const Regex& regex, const Rewrite& rewrite = {});

template <std::size_t size>
struct Literal {
    constexpr Literal(const char (&given)[size]) { std::ranges::copy(given, text); }
    char text[size]{};
};

/// Compiles the pattern when it is first used, so that a run pays only for those that it needs.
template <Literal pattern>
const Regex& operator""_regex() {
    static const Regex regex(pattern.text);
    return regex;
}

} // namespace hangman::text
