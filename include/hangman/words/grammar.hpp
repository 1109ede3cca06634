#pragma once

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
std::string describe(Fault fault);

/// The parts of a line, trimmed. They point into the line.
struct LineParts {
    std::string_view word;
    std::string_view clue;    ///< May still hold tabs.
    std::string_view comment; ///< From its `#` on.
    std::optional<Fault> fault;

    /// False for a blank line, a comment and a line with a fault.
    [[nodiscard]] bool has_entry() const { return !word.empty() && !fault; }
    [[nodiscard]] Entry entry() const;
};

/// `line` has no line end.
LineParts parse_line(std::string_view line);

/// Without the blanks at the ends, and with the clue's tabs as spaces: as it would read back.
Entry tidy(std::string_view word, std::string_view clue);

/// Why the line for a tidy `entry` would not read back as that entry, if it wouldn't.
std::optional<Fault> fault_in(const Entry& entry);

/// With no line end.
std::string format_line(const Entry& entry);

/// The letters that the `# letters:` comments of a whole file name.
std::string own_letters_in(std::string_view text);

} // namespace hangman::words
