#include "hangman/solver/candidate_table.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <unordered_map>

namespace hangman::solver {
namespace {

constexpr Symbol no_symbol = ~Symbol{0};
constexpr std::size_t largest_grid = 4'000'000;

/// A guess that an entry's hidden cells hold, and what it would uncover.
struct Hit {
    Symbol letter;
    SetHash uncovered;
};

void add_hit(std::vector<Hit>& hits, Symbol letter, SetHash uncovered) {
    const auto hit = std::ranges::find(hits, letter, &Hit::letter);
    (hit == hits.end() ? hits.emplace_back(Hit{letter, 0}) : *hit).uncovered += uncovered;
}

/// A part of a cell uncovers it only if it would do so as the very next guess. Looking further
/// ahead, the search then knows less than a player will, and never more.
void add_parts(std::vector<Hit>& hits, const Code& code, const Symbols& tried, SetHash uncovered) {
    Symbols untried = code.parts;
    std::erase_if(untried, [&](Symbol part) { return holds(tried, part); });
    for (const Symbol part : untried) {
        const bool is_last = untried.find_first_not_of(part) == Symbols::npos;
        add_hit(hits, part, is_last || part == code.base ? uncovered : 0);
    }
}

} // namespace

CandidateTable::CandidateTable(const words::WordList& list, std::span<const words::Index> entries,
                               const Position& position, GlyphEncoder& encoder)
    : size_(static_cast<RowId>(entries.size())), width_(position.hidden_cells()) {
    auto cells = position.board;
    std::erase_if(cells, std::not_fn(is_cell));
    const Symbols tried = encoder.symbols_of(position.tried);
    std::unordered_map<SetHash, Outcome> numbers;
    std::vector<Hit> hits;
    for (RowId row = 0; row < size_; hits.clear()) {
        for (std::uint32_t cell = 0; const Code* code : encoder.encode(list.word(entries[row]))) {
            if (!code->is_cell || cells[cell++]) {
                continue;
            }
            // Parts are not guessed on a typed board. It can't say that a jamo was a hit, so the
            // same one would be advised for ever.
            if (code->parts.empty() || position.match_mode == MatchMode::typed) {
                add_hit(hits, code->base, hash_of(cell, code->display));
            } else {
                add_parts(hits, *code, tried, hash_of(cell, code->display));
                lasts_one_guess_ = true;
            }
        }
        for (const auto& [letter, uncovered] : hits) {
            // `hidden_` holds symbols until every letter is known and can be given its number.
            hidden_.push_back(letter);
            outcomes_.push_back(numbers.try_emplace(uncovered, numbers.size() + 1).first->second);
        }
        // A syllable has several jamo, so an entry may hide more letters than cells. The table
        // then starts again with wider rows.
        row = hits.size() > width_ ? 0 : row + 1;
        width_ = std::max(width_, hits.size());
        hidden_.resize(row * width_, no_symbol);
        outcomes_.resize(row * width_, miss);
    }
    outcome_count_ = numbers.size() + 1;
    number_letters(encoder);
}

// Letters are numbered in Unicode order. A tie goes to the lower number, so that must not depend on
// what the encoder saw first.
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
    grid_.resize(letters_.size() * size_ <= largest_grid ? (letters_.size() + 1) * size_ : 0, miss);
    for (std::size_t at = 0; at < hidden_.size(); ++at) {
        hidden_[at] = hidden_[at] == no_symbol ? padding() : numbers[hidden_[at]];
        if (!grid_.empty()) {
            grid_[std::size_t{hidden_[at]} * size_ + at / width_] = outcomes_[at];
        }
    }
}

Outcome CandidateTable::look_up(RowId row, LetterId letter) const {
    Outcome found = miss;
    for (std::size_t at = row * width_; at < (row + 1) * width_; ++at) {
        found |= hidden_[at] == letter ? outcomes_[at] : miss;
    }
    return found;
}

} // namespace hangman::solver
