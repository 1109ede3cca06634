#include "hangman/game/survival_deck.hpp"

#include "hangman/words/sort.hpp"

#include <algorithm>

namespace hangman::game {

SurvivalDeck::SurvivalDeck(const words::WordList& list, const text::Alphabet& alphabet,
                           const Hardness& hardness, std::vector<words::Index> pool, Seed seed)
    : list_(list), alphabet_(alphabet), hardness_(hardness), pool_size_(pool.size()),
      deck_(list, std::move(pool), seed) {}

words::Index SurvivalDeck::deal() {
    if (waiting_.empty()) {
        draw_hand();
    }
    const words::Index entry = waiting_.back();
    waiting_.pop_back();
    return entry;
}

// Only the hardness of one hand of entries is measured, so that a game starts as quickly on a huge
// list as on a short one.
void SurvivalDeck::draw_hand() {
    constexpr std::size_t most_cards = 57;
    constexpr std::size_t hardest_kept = 5;

    const bool is_first = drawn_ == 0;
    // A hand never spans a shuffle, or it could hold an entry twice.
    const std::size_t size = std::min(most_cards, pool_size_ - drawn_ % pool_size_);
    drawn_ += size;
    std::vector<std::pair<double, words::Index>> hand;
    hand.reserve(size);
    while (hand.size() < size) {
        const words::Index entry = deck_.deal();
        hand.emplace_back(hardness_.expected_misses({{std::string(list_.word(entry))}, alphabet_}),
                          entry);
    }
    words::sort_by(hand, std::greater(), [](const auto& card) { return card.first; });
    const std::size_t kept = std::min(size, is_first ? rounds_to_the_top : hardest_kept);
    for (std::size_t i = 0; i < kept; ++i) {
        waiting_.push_back(hand[is_first && i > 0 ? i * (size - 1) / (kept - 1) : i].second);
    }
}

} // namespace hangman::game
