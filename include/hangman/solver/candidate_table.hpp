#pragma once

#include "hangman/solver/glyph_encoder.hpp"
#include "hangman/solver/position.hpp"
#include "hangman/words/word_list.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace hangman::solver {

/// The place of an entry among those that a table was made from.
using RowId = std::uint32_t;
using RowIds = std::span<const RowId>;
/// The place of a letter among a table's letters, which are sorted.
using LetterId = std::uint32_t;
/// Two entries have the same outcome if a letter changes the board alike in both.
using Outcome = std::uint32_t;

constexpr Outcome miss = 0;

/// What each guess would show of each entry that may be the answer. The search sees only this, so
/// it knows nothing of alphabets.
class CandidateTable {
public:
    /// `entries` must fit `position`.
    CandidateTable(const words::WordList& list, std::span<const words::Index> entries,
                   const Position& position, GlyphEncoder& encoder);

    [[nodiscard]] RowId size() const { return size_; }
    [[nodiscard]] std::vector<RowId> all_rows() const { return words::indices_below(size_); }

    /// Returns the letters that some entry still hides.
    [[nodiscard]] const std::vector<text::Letter>& letters() const { return letters_; }

    /// Every row has this length, so that loops over rows don't branch.
    [[nodiscard]] std::size_t width() const { return width_; }
    /// Returns the id that fills a row up to the width. It is one more than the last letter.
    [[nodiscard]] LetterId padding() const { return static_cast<LetterId>(letters_.size()); }

    /// Returns the letters that the entry hides, once each, and then padding.
    [[nodiscard]] std::span<const LetterId> letters_of(RowId row) const {
        return {hidden_.data() + row * width_, width_};
    }

    [[nodiscard]] Outcome outcome(RowId row, LetterId letter) const {
        return grid_.empty() ? look_up(row, letter) : grid_[std::size_t{letter} * size_ + row];
    }
    /// Every outcome is below this.
    [[nodiscard]] std::size_t outcome_count() const { return outcome_count_; }
    /// Whether the table is exact only for the next guess, as what a part of a cell shows depends
    /// on the other guesses.
    [[nodiscard]] bool lasts_one_guess() const { return lasts_one_guess_; }

private:
    void number_letters(const GlyphEncoder& encoder);
    [[nodiscard]] Outcome look_up(RowId row, LetterId letter) const;

    RowId size_;
    std::size_t width_;
    std::size_t outcome_count_ = 0;
    bool lasts_one_guess_ = false;
    std::vector<text::Letter> letters_;
    std::vector<LetterId> hidden_;
    std::vector<Outcome> outcomes_; ///< One for each letter in `hidden_`.
    std::vector<Outcome> grid_;     ///< Outcomes by letter and row; empty if that would be huge.
};

} // namespace hangman::solver
