#pragma once

#include "importer/cell_text.hpp"
#include "importer/table.hpp"

#include <array>

// Measures a sample of a table, so that scoring takes the same time however large that is.
namespace hangman::importer {

/// What a column's cells are like. Each figure after `length` is a share, from 0 to 1.
struct ColumnSurvey {
    [[nodiscard]] double operator[](Trait trait) const {
        return traits[static_cast<std::size_t>(trait)];
    }
    double& operator[](Trait trait) { return traits[static_cast<std::size_t>(trait)]; }
    /// Says how unlike its cells a text is, by the trait in which that is most alone. It is near 0
    /// if the column is mixed, or has few cells.
    [[nodiscard]] double surprise(std::string_view text, std::initializer_list<Trait> by) const;

    std::size_t count = 0;    ///< The sample has this many cells that are not empty.
    std::size_t distinct = 0; ///< So many of those differ.
    double length = 0;        ///< Their mean size in bytes.
    double filled = 0;        ///< The rows that have a cell.
    double repeats = 0;       ///< The cells that are the same as an earlier one.
    double falls = 0;         ///< The cells whose initial sorts before that of the cell above.
    bool ends_early = false;  ///< It has no gap, and stops above the table's last row.
    std::array<double, trait_count> traits{};
};

class Survey {
public:
    /// A title or header is looked for in this many rows, and words in this many columns.
    static constexpr std::size_t top_rows = 30;
    static constexpr std::size_t widest = 64;

    explicit Survey(const Table& table);

    /// Describes each column, by the sample's rows from its `first` on.
    [[nodiscard]] std::vector<ColumnSurvey> columns_from(std::size_t first) const;
    /// Says how surely one column has forms of the other's words, as `began` is of `to begin`. Such
    /// cells start alike far more often than translations do. A transcription counts too, and so
    /// does an example, which has the word in it.
    [[nodiscard]] double kinship(std::size_t one, std::size_t other) const;

    /// Counts the cells of the sample's row `i` that are not empty.
    [[nodiscard]] std::size_t filled(std::size_t i) const { return cells_[i].size(); }

    /// The table's first rows of cells, and then a sample of the others that has each column. Below
    /// the third, a row with only values is passed over, or a column of formulas would make the
    /// words look sparse.
    std::vector<std::size_t> rows;
    std::size_t usual_filled = 0; ///< The median of `filled`.
    double gaps = 0;              ///< The share of the rows that follow an empty one.

private:
    struct SampledCell {
        std::size_t column;
        std::string_view text;
        std::bitset<trait_count> traits;
        std::u32string start;
        bool repeats_unseen; ///< The row above, which is not in the sample, has the same.
    };

    std::size_t columns_;
    std::size_t sampled_ = std::min(columns_, widest);
    std::vector<std::vector<SampledCell>> cells_;
    /// For each two columns, counts the rows that fill both, and those in which they start alike.
    std::vector<std::array<std::size_t, 2>> starts_;
};

} // namespace hangman::importer
