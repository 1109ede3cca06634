#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace hangman::game {

enum class Keyword : std::uint8_t { hint, help, quit, letters, yes, no, undo };

/// The words that a player types to steer a game. The English ones are always among them.
class Keywords {
public:
    Keywords();

    /// Adds `words`, which are separated by commas. A word that already has a meaning keeps it.
    void add(Keyword keyword, std::string_view words);

    /// Ignores case and the blanks around `line`. A `/` may come before help, quit and undo, and
    /// must come before letters.
    [[nodiscard]] std::optional<Keyword> find(std::string_view line) const;
    /// Leaves out the keywords that only answer a question, as `no` is also a guess.
    [[nodiscard]] std::optional<Keyword> find_command(std::string_view line) const;

private:
    std::map<std::string, Keyword> words_;
};

} // namespace hangman::game
