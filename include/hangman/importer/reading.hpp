#pragma once

#include "hangman/os/text_file.hpp"
#include "hangman/words/entry_batch.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::importer {

/// What import made of one source. Each row that is not empty gives entries, or else is counted in
/// `skipped`, `refused` or `rows_left_out`.
class Reading {
public:
    static constexpr std::size_t refusals_kept = 10;

    explicit Reading(const os::Path& path) : shown_(os::shown_path(path)) {}

    /// Tidies and adds the entry, or refuses it if a word file can't hold it.
    void add(std::size_t line, const words::EntryView& entry);
    /// Adds a word that is known to be plain, and so has nothing to tidy or refuse.
    void add_plain(std::size_t line, std::string_view word, std::string_view section);
    /// `reason` is a clause: "it is a cloze note".
    void refuse(std::size_t line, std::string_view row, std::string_view reason);
    /// `line` may be 0, for the whole file.
    void warn(std::size_t line, std::string_view warning);
    /// Gives a word that comes twice in a section both of its clues.
    void join_meanings();

    [[nodiscard]] bool is_mostly_refused() const { return refused > entries.size(); }
    /// Returns the warnings, and then the first `most_refusals` refusals and a count of the rest.
    [[nodiscard]] std::vector<std::string> messages(std::size_t most_refusals) const;
    /// Returns a line for each of the first entries.
    [[nodiscard]] std::vector<std::string> preview(std::size_t count) const;

    std::string how;                  ///< Follows "read as": "a numbered list".
    std::string encoding;             ///< Is empty for an archive.
    std::string own_letters;          ///< What its `# letters:` comments name.
    std::string theme;                ///< What its `# theme:` comment names.
    words::EntryBatch entries;        ///< In file order, with any duplicates.
    std::vector<std::uint32_t> lines; ///< One for each entry.
    std::size_t skipped = 0;          ///< Titles, headers and headings.
    std::size_t refused = 0;
    std::size_t rows_left_out = 0;     ///< Comments, and the other rows that `left_out` names.
    std::vector<std::string> left_out; ///< Columns and the like; each follows "Left out".
    std::vector<std::string> warnings;
    std::vector<std::string> first_refusals;

private:
    std::string_view tidy_section(std::string_view section);
    [[nodiscard]] std::string located(std::size_t line, std::string_view message) const;

    std::string shown_;
    std::string last_section_;
    std::string last_tidy_section_;
};

/// Returns a warning if most of a file's entries are `repeats` of earlier ones, or else nullopt.
std::optional<std::string> warning_of_repeats(const os::Path& path, std::size_t repeats,
                                              std::size_t entries);

/// Shortens and escapes users' text for a message.
std::string excerpt(std::string_view text);

} // namespace hangman::importer
