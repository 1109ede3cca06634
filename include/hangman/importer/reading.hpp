#pragma once

#include "hangman/importer/document.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/words/entry.hpp"
#include "hangman/words/grammar.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::importer {

/// What a reader made of one source. The reader fills it in.
class Reading {
public:
    /// The line number to pass in a format that has no lines.
    static constexpr std::size_t no_line = 0;
    static constexpr std::size_t refusals_kept = 10;

    explicit Reading(const Document& document) : shown_(shown_path(document.path)) {}

    /// Tidies and adds the entry, or refuses it if a word file can't hold it.
    void add(std::size_t line, std::string_view word, std::string_view clue = {},
             std::string_view section = {});
    /// Adds the entry on a line in the word file's grammar. Ignores blank lines and comments.
    /// A heading gives its section to the lines after it.
    void add_line(std::size_t line, std::string_view text);
    /// `reason` is a clause: "it is a cloze note".
    void refuse(std::size_t line, std::string_view row, std::string_view reason);

    /// Logs the first `count` refusals, and how many more there are.
    void warn_of_refusals(std::size_t count) const;

    std::string how;                   ///< Follows "read as": "a numbered list".
    std::vector<words::Entry> entries; ///< In file order, with any duplicates.
    std::vector<std::uint32_t> lines;  ///< One for each entry.
    std::size_t skipped = 0;           ///< Title and header rows.
    std::size_t refused = 0;
    std::vector<std::string> first_refusals; ///< Whole messages.

private:
    void require_under_limit() const;

    std::string shown_;
    std::string heading_;
};

/// Calls `use(number, line)` for each line that `--skip` leaves, and counts the others as skipped.
template <typename Use>
void for_each_line(const Document& document, Reading& reading, Use use) {
    std::string_view rest = document.text;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        const std::string_view line = take_line(rest);
        if (number <= document.options.skip.value_or(0)) {
            ++reading.skipped;
        } else if (!line.empty()) {
            use(number, line);
        }
    }
}

/// Works like `for_each_line`, but trims each line and leaves out blank lines and comments.
template <typename Use>
void for_each_content_line(const Document& document, Reading& reading, Use use) {
    for_each_line(document, reading, [&](std::size_t number, std::string_view line) {
        if (line = text::trim(line); !line.empty() && !line.starts_with('#')) {
            use(number, line);
        }
    });
}

} // namespace hangman::importer
