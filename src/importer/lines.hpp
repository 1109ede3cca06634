#pragma once

#include "hangman/importer/rows.hpp"
#include "hangman/text/unicode.hpp"

#include <optional>
#include <string_view>

// What the readers of one entry a line share.
namespace hangman::importer {

/// Calls `use(number, line)` for each line that is not blank, trimmed.
template <typename Use>
void for_each_line(const Document& document, Use use) {
    std::string_view rest = document.text;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        if (const std::string_view line = text::trim(take_line(rest)); !line.empty()) {
            use(number, line);
        }
    }
}

/// Adds a row for a line in the word file's grammar: an entry, a heading, or none for a comment.
void add_word_file_line(Rows& rows, std::size_t number, std::string_view line);

/// Works like `for_each_line`, but adds headings itself and leaves out comments.
template <typename Use>
void for_each_content_line(const Document& document, Rows& rows, Use use) {
    for_each_line(document, [&](std::size_t number, std::string_view line) {
        if (line.starts_with('#')) {
            add_word_file_line(rows, number, line);
        } else {
            use(number, line);
        }
    });
}

/// Returns a trimmed, non-empty line without its `1.`, `a)` or bullet, or nullopt if it has none.
std::optional<std::string_view> after_marker(std::string_view line);

/// Returns the line without a marker, if it has one.
inline std::string_view without_marker(std::string_view line) {
    return after_marker(line).value_or(line);
}

} // namespace hangman::importer
