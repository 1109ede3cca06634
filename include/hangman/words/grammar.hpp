#pragma once

#include "hangman/messages/text.hpp"
#include "hangman/words/entry.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// One line of a word file, read and written. docs/word-file.md has the grammar.
namespace hangman::words {

constexpr std::size_t longest_entry = 200;
constexpr std::size_t longest_clue = 500;

/// Why a line is skipped, or an entry can't be written.
enum class Fault : std::uint8_t {
    bad_bytes,
    control_character,
    nothing_to_guess,
    entry_too_long,
    clue_too_long,
    reads_as_comment,
    holds_separator,
};

/// Returns the reason as a clause of its own: "it has no letter or digit to guess".
messages::Text describe(Fault fault);

/// The parts of a line, trimmed. They point into the line.
struct LineParts {
    std::string_view word;
    std::string_view clue;    ///< May still hold tabs.
    std::string_view comment; ///< Starts at its `#`.
    std::optional<Fault> fault;

    /// Returns false for a blank line, a comment and a line with a fault.
    [[nodiscard]] bool has_entry() const { return !word.empty() && !fault; }
    [[nodiscard]] Entry entry() const;
};

/// Returns where the clue's separator or a trailing comment starts, or else the line's size.
std::size_t end_of_word(std::string_view line);

/// `line` has no line end.
LineParts parse_line(std::string_view line);

/// Trims both fields and turns the clue's tabs into spaces, as reading the line back would.
Entry tidy(std::string_view word, std::string_view clue);

/// Whether it has only letters, digits, apostrophes and hyphens, and so is tidy and has no fault.
/// It is a quick test that may miss such words outside the Latin, Greek and Cyrillic scripts.
bool is_plain_word(std::string_view word);

/// Returns the fault, if any, that would keep a tidy `entry` from reading back unchanged.
std::optional<Fault> fault_in(const EntryView& entry);

/// Adds no line end.
std::string format_line(const EntryView& entry);

/// Returns the letters that the `# letters:` comments of a whole file name.
std::string own_letters_in(std::string_view text);

/// Returns the name in the first `# theme:` comment of a whole file, or an empty string.
std::string theme_in(std::string_view text);

/// Returns whether the line is a `# letters:` or `# theme:` comment that names something.
inline bool is_list_setting(const LineParts& line) {
    return line.word.empty() && !(own_letters_in(line.comment) + theme_in(line.comment)).empty();
}

} // namespace hangman::words
