#pragma once

#include "hangman/game/round.hpp"

namespace hangman::game {

/// A score never rises above this, so that it can't overflow.
constexpr int highest_score = 999'999'999;

/// `hardness` is a level. A steal scores as much as one life does.
inline int points_a_life(const Round& round, int hardness) {
    return (round.clue_used() ? 5 : 10) * hardness;
}

/// Returns what a round scores if it is won with no further miss or hint.
inline int points_for_win(const Round& round, int hardness) {
    return points_a_life(round, hardness) * round.lives_left();
}

} // namespace hangman::game
