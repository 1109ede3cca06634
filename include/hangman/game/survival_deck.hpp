#pragma once

#include "hangman/game/deck.hpp"
#include "hangman/game/hardness.hpp"

#include <vector>

namespace hangman::game {

/// Deals from easy to hard over the first rounds, and only hard entries after that. None
/// comes twice until a short pool is used up.
class SurvivalDeck {
public:
    static constexpr std::size_t rounds_to_the_top = 15;

    /// The list, the alphabet and `hardness` must outlive it, and `pool` must not be empty.
    SurvivalDeck(const words::WordList& list, const text::Alphabet& alphabet,
                 const Hardness& hardness, std::vector<words::Index> pool, Seed seed);

    words::Index deal();

private:
    void draw_hand();

    const words::WordList& list_;
    const text::Alphabet& alphabet_;
    const Hardness& hardness_;
    std::size_t pool_size_;
    Deck deck_;
    std::size_t drawn_ = 0;
    std::vector<words::Index> waiting_; ///< The next to be dealt is last.
};

} // namespace hangman::game
