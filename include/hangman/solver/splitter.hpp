#pragma once

#include "hangman/solver/candidate_table.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace hangman::solver {

using Rows = std::span<const Row>;

struct LetterCount {
    LetterId letter;
    Row rows; ///< How many hide it.
};

/// The rows that one guess can't tell apart.
struct Part {
    Rows rows;
    bool is_miss;
};

/// A set of rows, divided by what one guess shows. The parts point into `rows`.
struct Split {
    std::vector<Row> rows;
    std::vector<Part> parts;
};

/// Makes the two passes over a set of rows that a search needs, and keeps their scratch memory.
class Splitter {
public:
    explicit Splitter(const CandidateTable& table);

    /// Overwrites `counts` with each letter that some row hides, in no set order.
    void count_letters(Rows rows, std::vector<LetterCount>& counts);

    /// Overwrites `split`, which `rows` must not point into.
    void divide(Rows rows, LetterId letter, Split& split);

private:
    const CandidateTable& table_;
    std::vector<Row> by_letter_;  ///< All zero between calls.
    std::vector<Row> by_outcome_; ///< All zero between calls.
    std::vector<Outcome> outcome_of_row_;
    std::vector<Outcome> outcomes_seen_;
};

/// Orders by most rows first, then by letter.
struct IsCommoner {
    bool operator()(const LetterCount& a, const LetterCount& b) const {
        return (std::uint64_t{a.rows} << 32 | b.letter) > (std::uint64_t{b.rows} << 32 | a.letter);
    }
};

} // namespace hangman::solver
