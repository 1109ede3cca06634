#include "hangman/game/keywords.hpp"

#include "hangman/text/unicode.hpp"

#include <algorithm>

namespace hangman::game {

Keywords::Keywords() {
    using enum Keyword;
    add(hint, "?, ？, ؟");
    add(help, "help");
    add(quit, "quit, exit");
    add(letters, "letters");
    add(yes, "y, yes");
    add(no, "n, no");
    add(undo, "u, undo");
}

void Keywords::add(Keyword keyword, std::string_view words) {
    using enum Keyword;
    while (!words.empty()) {
        const std::size_t end = std::min(words.find(','), words.size());
        const std::string word(text::trim(words.substr(0, end)));
        words.remove_prefix(std::min(end + 1, words.size()));
        if (keyword != letters) {
            words_.emplace(word, keyword);
        }
        if (keyword != hint && keyword != yes && keyword != no) {
            words_.emplace('/' + word, keyword);
        }
    }
}

std::optional<Keyword> Keywords::find(std::string_view line) const {
    const auto found = words_.find(text::lower(text::compose(text::trim(line))));
    return found == words_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Keyword> Keywords::find_command(std::string_view line) const {
    using enum Keyword;
    const auto keyword = find(line);
    return keyword == yes || keyword == no || keyword == undo ? std::nullopt : keyword;
}

} // namespace hangman::game
