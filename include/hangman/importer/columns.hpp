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

/// Whatever their case, and the spaces or a colon around them.
bool is_same_name(std::string_view left, std::string_view right);

/// `word`, `term`, `answer` or `front`, or its plural.
bool names_words(std::string_view name);

/// The place of `name` among `clue`, `hint`, `definition`, `meaning` and `back`: lower is better.
std::optional<std::size_t> clue_rank(std::string_view name);

/// A header's cells. Empty if there is no header.
using ColumnNames = std::vector<std::string_view>;

/// The best of `names` for clues.
std::optional<std::size_t> find_clue_name(const ColumnNames& names);

/// Columns count from 0.
struct Columns {
    std::vector<std::size_t> words; ///< In rising order.
    std::optional<std::size_t> clue;

    /// Those of `words` that a row `width` cells wide reaches.
    [[nodiscard]] std::span<const std::size_t> words_within(std::size_t width) const;
    /// "words from column 3 (Term), clues from column 2 (Hint)".
    [[nodiscard]] std::string describe(const ColumnNames& names) const;
};

/// What `--column` and `--clue-column` name in a table `width` columns wide, with `all` standing
/// for `usable`. What no option names is left empty. A column that is not there is Unreadable.
Columns named_columns(const Document& document, const ColumnNames& names, std::size_t width,
                      const std::vector<std::size_t>& usable);

} // namespace hangman::importer
