#include "hangman/solver/splitter.hpp"

#include <algorithm>
#include <utility>

namespace hangman::solver {

Splitter::Splitter(const CandidateTable& table)
    : table_(table), counts_(std::max<std::size_t>(table.padding() + 1, table.outcome_count())),
      seen_(table.outcome_count() + 1), outcome_of_row_(table.size()) {}

void Splitter::count_letters(RowIds rows, std::vector<LetterCount>& counts) {
    for (const RowId row : rows) {
        for (const LetterId letter : table_.letters_of(row)) {
            ++counts_[letter];
        }
    }
    const LetterId letters = table_.padding();
    counts_[letters] = 0;

    const std::size_t places = rows.size() * table_.width();
    counts.resize(std::min<std::size_t>(letters, places) + 1);
    std::size_t found = 0;
    const auto collect = [&](LetterId letter) {
        const RowId count = std::exchange(counts_[letter], 0);
        counts[found] = {letter, count};
        found += count != 0 ? 1 : 0;
    };
    // The counts are collected by walking the alphabet or the rows, whichever is shorter, as an
    // alphabet may have thousands of letters.
    if (letters <= places) {
        for (LetterId letter = 0; letter < letters; ++letter) {
            collect(letter);
        }
    } else {
        for (const RowId row : rows) {
            std::ranges::for_each(table_.letters_of(row), collect);
        }
    }
    counts.resize(found);
}

// The rows are divided by a counting sort on their outcomes.
void Splitter::divide(RowIds rows, LetterId letter, Split& split) {
    std::size_t distinct = 0;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const Outcome outcome = outcome_of_row_[at] = table_.outcome(rows[at], letter);
        seen_[distinct] = outcome;
        distinct += counts_[outcome]++ == 0 ? 1 : 0;
    }
    split.rows.resize(std::max(split.rows.size(), rows.size()));
    split.parts.resize(distinct);
    for (RowId part = 0, start = 0; part < distinct; ++part) {
        const RowId size = std::exchange(counts_[seen_[part]], start);
        split.parts[part] = {RowIds(split.rows).subspan(start, size), seen_[part] == miss};
        start += size;
    }
    for (std::size_t at = 0; at < rows.size(); ++at) {
        split.rows[counts_[outcome_of_row_[at]]++] = rows[at];
    }
    for (const Outcome outcome : std::span(seen_).first(distinct)) {
        counts_[outcome] = 0;
    }
}

} // namespace hangman::solver
