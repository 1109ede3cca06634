#include "hangman/solver/splitter.hpp"

#include <algorithm>
#include <utility>

namespace hangman::solver {

Splitter::Splitter(const CandidateTable& table)
    : table_(table), by_letter_(table.padding() + 1), by_outcome_(table.outcome_count()),
      outcome_of_row_(table.size()), outcomes_seen_(table.outcome_count() + 1) {}

void Splitter::count_letters(Rows rows, std::vector<LetterCount>& counts) {
    for (const Row row : rows) {
        for (const LetterId letter : table_.letters_of(row)) {
            ++by_letter_[letter];
        }
    }
    const LetterId letters = table_.padding();
    by_letter_[letters] = 0;

    const std::size_t places = rows.size() * table_.width();
    counts.resize(std::min<std::size_t>(letters, places) + 1);
    std::size_t found = 0;
    const auto collect = [&](LetterId letter) {
        const Row count = std::exchange(by_letter_[letter], 0);
        counts[found] = {letter, count};
        found += count != 0 ? 1 : 0;
    };
    // An alphabet of thousands is too long to walk for a few rows.
    if (letters <= places) {
        for (LetterId letter = 0; letter < letters; ++letter) {
            collect(letter);
        }
    } else {
        for (const Row row : rows) {
            for (const LetterId letter : table_.letters_of(row)) {
                collect(letter);
            }
        }
    }
    counts.resize(found);
}

// This is a counting sort by outcome.
void Splitter::divide(Rows rows, LetterId letter, Split& split) {
    std::size_t distinct = 0;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const Outcome outcome = table_.outcome(rows[at], letter);
        outcome_of_row_[at] = outcome;
        outcomes_seen_[distinct] = outcome;
        distinct += by_outcome_[outcome]++ == 0 ? 1 : 0;
    }
    const auto seen = std::span(outcomes_seen_).first(distinct);

    if (split.rows.size() < rows.size()) {
        split.rows.resize(rows.size());
    }
    split.parts.resize(distinct);
    Row start = 0;
    for (std::size_t part = 0; part < distinct; ++part) {
        const Row size = std::exchange(by_outcome_[seen[part]], start);
        split.parts[part] = {Rows(split.rows).subspan(start, size), seen[part] == miss};
        start += size;
    }
    for (std::size_t at = 0; at < rows.size(); ++at) {
        split.rows[by_outcome_[outcome_of_row_[at]]++] = rows[at];
    }
    for (const Outcome outcome : seen) {
        by_outcome_[outcome] = 0;
    }
}

} // namespace hangman::solver
