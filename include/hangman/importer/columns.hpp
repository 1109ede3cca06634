#pragma once

#include "hangman/importer/document.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The names of columns and keys, and which of them hold the entries.
namespace hangman::importer {

/// Ignores case, surrounding spaces and a final colon.
bool is_same_name(std::string_view left, std::string_view right);

/// Whether `name` is `word`, `term`, `answer` or `front`, or its plural.
bool names_words(std::string_view name);

/// Whether `name` is `section` or `sections`.
bool names_sections(std::string_view name);

/// Ranks `name` among `clue`, `hint`, `definition`, `meaning` and `back`: lower is better.
std::optional<std::size_t> clue_rank(std::string_view name);

/// A header's cells. Empty if there is no header.
using ColumnNames = std::vector<std::string_view>;

/// Returns the index of the name with the best `clue_rank`, if any has one.
std::optional<std::size_t> find_clue_name(const ColumnNames& names);

/// Columns count from 0.
struct Columns {
    std::vector<std::size_t> words; ///< In rising order.
    std::optional<std::size_t> clue;
    std::optional<std::size_t> section;

    /// Returns the word columns that exist in a row of `width` cells.
    [[nodiscard]] std::span<const std::size_t> words_within(std::size_t width) const;
    /// Returns a phrase such as "words from column 3 (Term), clues from column 2 (Hint)".
    [[nodiscard]] std::string describe(const ColumnNames& names) const;
};

/// Resolves `--column` and `--clue-column` in a table `width` columns wide; `all` means `usable`.
/// Leaves empty what no option names. Throws Unreadable if a named column does not exist.
Columns named_columns(const Document& document, const ColumnNames& names, std::size_t width,
                      const std::vector<std::size_t>& usable);

} // namespace hangman::importer
