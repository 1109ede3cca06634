#pragma once

#include "hangman/solver/candidate_table.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace hangman::solver {

struct LetterCount {
    LetterId letter;
    RowId rows; ///< How many hide it.
};

/// The rows that one guess can't tell apart.
struct Part {
    RowIds rows;
    bool is_miss;
};

/// A set of rows, divided by what one guess shows. The parts point into `rows`.
struct Split {
    std::vector<RowId> rows;
    std::vector<Part> parts;
};

/// Makes the two passes over a set of rows that a search needs, and keeps their scratch memory.
class Splitter {
public:
    explicit Splitter(const CandidateTable& table);

    /// Overwrites `counts` with each letter that some row hides, in no set order.
    void count_letters(RowIds rows, std::vector<LetterCount>& counts);

    /// Overwrites `split`, which `rows` must not point into.
    void divide(RowIds rows, LetterId letter, Split& split);

private:
    const CandidateTable& table_;
    /// It is indexed by letter or by outcome, and all zero between calls.
    std::vector<RowId> counts_;
    std::vector<Outcome> seen_;
    std::vector<Outcome> outcome_of_row_;
};

/// Orders by most rows first, then by letter.
struct IsCommoner {
    bool operator()(const LetterCount& a, const LetterCount& b) const {
        return (std::uint64_t{a.rows} << 32 | b.letter) > (std::uint64_t{b.rows} << 32 | a.letter);
    }
};

} // namespace hangman::solver
