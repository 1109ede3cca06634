#include "hangman/text/note.hpp"

#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

namespace hangman::text {
namespace {

/// Returns what stands before the last note, or "" if `text` does not end in one.
std::string_view before_last_note(std::string_view text) {
    if (!text.ends_with(')')) {
        return {};
    }
    for (int depth = 0; !text.empty();) {
        const char32_t character = last_char(text);
        depth += character == U')' ? 1 : character == U'(' ? -1 : 0;
        if (depth == 0) {
            return !text.empty() && is_space(last_char(text)) ? trim(text) : std::string_view();
        }
    }
    return {};
}

} // namespace

NotedText split_note(std::string_view entry) {
    NotedText split{entry};
    for (auto word = before_last_note(entry); any_char(word, is_cell);
         word = before_last_note(word)) {
        const auto end = static_cast<std::size_t>(word.data() + word.size() - entry.data());
        split = {word, trim(entry.substr(end))};
    }
    return split;
}

} // namespace hangman::text
