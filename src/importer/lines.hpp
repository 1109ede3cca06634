#pragma once

#include "hangman/text/unicode.hpp"
#include "hangman/words/pair.hpp"
#include "importer/cell_text.hpp"
#include "importer/format.hpp"
#include "importer/headings.hpp"

// What the readers of lines share, whether those are of plain text or of a document.
namespace hangman::importer {

/// Calls `use(number, line)` for each line that is not blank, trimmed. A line's own heading is
/// given first, as a line of its own, so that every format reads such a list.
void for_each_line(const Document& document, const auto& use) {
    std::string_view rest = document.text;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        const std::string_view whole = text::trim(take_line(rest));
        const auto [heading, line] =
            document.has_headed_lines ? split_heading(whole) : HeadedLine{"", whole};
        for (const std::string_view part : {heading, line}) {
            if (!part.empty()) {
                use(number, part);
            }
        }
    }
}

/// Counts the blanks before a trimmed line of the text. A tab counts as two spaces.
std::size_t indent_of(std::string_view text, std::string_view line);

/// Adds a row for a line in the word file's grammar, or counts it as a comment.
void add_word_file_line(Tables& tables, std::size_t number, std::string_view line);

/// Whether most of the lines have a tab.
bool have_tabs(const LineViews& lines);

/// Adds a line as a word and its clue if it can be split, and else as the word file has it.
struct LineAdder {
    using Split = std::optional<words::Pair> (*)(std::string_view line);

    [[nodiscard]] std::optional<words::Pair> pair_in(std::string_view line) const {
        return split == nullptr ? std::nullopt : split(line);
    }
    void operator()(Tables& tables, std::size_t number, std::string_view line) const;

    Split split = nullptr;
};

/// Returns what adds the lines of a list that is no list of pairs, by a sample of them. It splits
/// off a clue in brackets if most lines end in one, and else a stray meaning after a dash, an arrow
/// or `=`. A list that has a tab or `|` says itself where its clues are, but for a line that has
/// spaces in place of its tab.
LineAdder line_adder_for(const LineViews& lines);

/// Adds a heading, a rule or a comment, and returns false if the line is none of those.
bool add_remark(Tables& tables, std::size_t number, std::string_view line);

/// Works like `for_each_line`, but adds the remarks itself.
void for_each_content_line(const Document& document, Tables& tables, const auto& use) {
    for_each_line(document, [&](std::size_t number, std::string_view line) {
        if (!add_remark(tables, number, line)) {
            use(number, line);
        }
    });
}

/// Returns an even sample of the lines that are not skipped, and are no remarks or headings.
LineViews sample_lines(const Document& document);

/// Whether a text with this `--separator` is a table, unless it is said to be pairs.
constexpr bool is_table_sign(std::string_view sign) {
    return sign.size() == 1 && holds(",;\t|", sign);
}

} // namespace hangman::importer
