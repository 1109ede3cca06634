#include "hangman/solver/candidate_table.hpp"

#include "hangman/solver/set_hash.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>

namespace hangman::solver {
namespace {

constexpr Symbol no_symbol = ~Symbol{0};
constexpr std::size_t largest_grid = 4'000'000;

} // namespace

CandidateTable::CandidateTable(const words::WordList& list, std::span<const words::Index> entries,
                               const Position& position, GlyphEncoder& encoder)
    : size_(static_cast<Row>(entries.size())), width_(position.hidden_cells()),
      hidden_(size_ * width_, no_symbol), outcomes_(size_ * width_, miss) {
    std::vector<bool> is_hidden;
    for (const auto& glyph : position.board) {
        if (is_cell(glyph)) {
            is_hidden.push_back(!glyph);
        }
    }
    std::unordered_map<SetHash, Outcome> numbers;
    std::vector<SetHash> uncovered(width_);
    for (Row row = 0; row < size_; ++row) {
        // These are symbols until every letter is known and can be given its number.
        Symbol* const letters = hidden_.data() + row * width_;
        std::size_t count = 0;
        std::uint32_t cell = 0;
        for (const Code& code : encoder.encode(list.word(entries[row]))) {
            if (code.is_cell() && is_hidden[cell++]) {
                const auto at = std::find(letters, letters + count, code.base) - letters;
                count += letters[at] == no_symbol ? 1 : 0;
                letters[at] = code.base;
                uncovered[static_cast<std::size_t>(at)] += hash_of(cell, code.display);
            }
        }
        for (std::size_t at = 0; at < count; ++at) {
            const auto next = static_cast<Outcome>(numbers.size() + 1);
            outcomes_[row * width_ + at] = numbers.try_emplace(uncovered[at], next).first->second;
            uncovered[at] = 0;
        }
    }
    outcome_count_ = numbers.size() + 1;
    number_letters(encoder);
    if (letters_.size() * size_ <= largest_grid) {
        fill_grid();
    }
}

// Ties between letters go to the lower number, so it must not depend on what the encoder saw first.
void CandidateTable::number_letters(const GlyphEncoder& encoder) {
    std::vector<bool> seen(encoder.symbol_count());
    std::map<text::Letter, Symbol> sorted;
    for (const Symbol symbol : hidden_) {
        if (symbol != no_symbol && !seen[symbol]) {
            seen[symbol] = true;
            sorted.emplace(encoder.letter_of(symbol), symbol);
        }
    }
    std::vector<LetterId> numbers(encoder.symbol_count());
    for (const auto& [letter, symbol] : sorted) {
        numbers[symbol] = static_cast<LetterId>(letters_.size());
        letters_.push_back(letter);
    }
    for (LetterId& letter : hidden_) {
        letter = letter == no_symbol ? padding() : numbers[letter];
    }
}

void CandidateTable::fill_grid() {
    grid_.resize(letters_.size() * size_, miss);
    for (Row row = 0; row < size_; ++row) {
        for (std::size_t at = row * width_; at < (row + 1) * width_; ++at) {
            if (hidden_[at] != padding()) {
                grid_[std::size_t{hidden_[at]} * size_ + row] = outcomes_[at];
            }
        }
    }
}

Outcome CandidateTable::look_up(Row row, LetterId letter) const {
    Outcome found = miss;
    for (std::size_t at = row * width_; at < (row + 1) * width_; ++at) {
        found |= hidden_[at] == letter ? outcomes_[at] : miss;
    }
    return found;
}

std::vector<Row> CandidateTable::all_rows() const {
    std::vector<Row> rows(size_);
    std::iota(rows.begin(), rows.end(), Row{0});
    return rows;
}

} // namespace hangman::solver
