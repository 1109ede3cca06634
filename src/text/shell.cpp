#include "hangman/text/shell.hpp"

#include "hangman/text/display.hpp"
#include "hangman/text/replace.hpp"

#include <algorithm>
#include <cctype>

namespace hangman::text {

std::string shell_word(std::string_view text) {
    std::string word = printable(text);
    const auto is_plain = [](unsigned char c) {
        return c >= 0x80 || std::isalnum(c) != 0 || c == '-' || c == '_' || c == '.';
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) {
        return word;
    }
    return "'" + replace_all(word, "'", R"('\'')") + "'";
}

} // namespace hangman::text
