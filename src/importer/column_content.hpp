#pragma once

#include "hangman/importer/rows.hpp"
#include "hangman/importer/sample.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

namespace hangman::importer {

/// Whether it has three words or more, or asks something, as most clues and few entries do.
bool is_phrase(std::string_view cell);

/// What a column's cells are like. The counts are of an even sample, of non-empty cells.
struct ColumnContent {
    bool is_used = false; ///< Some row has a cell in it, whether in the sample or not.
    std::size_t filled = 0;
    std::size_t distinct = 0;
    std::size_t numbers = 0; ///< Cells with no letter, so dates and prices too.
    std::size_t codes = 0;   ///< Cells such as `B1.004` and `/kæt/`.
    std::size_t bytes = 0;
    std::size_t phrases = 0;
    std::size_t sentences = 0; ///< Questions, and cells of six words or more.
    std::size_t capitalised = 0;
    std::size_t in_latin = 0;

    [[nodiscard]] bool is_numbers() const { return is_nearly_all(numbers, filled); }
    [[nodiscard]] bool is_text() const { return is_used && !is_numbers(); }
    [[nodiscard]] bool is_codes() const { return filled > 1 && is_nearly_all(codes, filled); }
    [[nodiscard]] bool is_phrases() const { return is_most(phrases, filled); }
    /// Whether a few short values repeat in it.
    [[nodiscard]] bool is_category() const {
        return filled >= 4 && distinct * 2 <= filled && !is_most(sentences, filled);
    }
};

/// Describes each column by the rows of cells from `first_row` on.
std::vector<ColumnContent> survey_columns(const Table& table, std::size_t first_row);

} // namespace hangman::importer
