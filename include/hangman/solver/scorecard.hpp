#pragma once

#include "hangman/words/word_list.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

namespace hangman::solver {

/// The wrong guesses made on an entry, by a solver that goes on after its last life.
using Misses = std::uint8_t;

/// The solver gives up after this many.
constexpr Misses most_misses = 25;

struct WinCount {
    std::size_t played = 0;
    std::size_t won = 0;

    bool operator==(const WinCount&) const = default;
};

/// The key is the number of cells.
using WinsByLength = std::map<std::size_t, WinCount>;

struct Wins {
    WinCount total;
    WinsByLength by_length;

    void add(std::size_t cells, std::size_t rounds, bool are_won) {
        for (WinCount* count : {&total, &by_length[cells]}) {
            count->played += rounds;
            count->won += are_won ? rounds : 0;
        }
    }

    bool operator==(const Wins&) const = default;
};

/// How the solver did on a whole list.
struct Scorecard : Wins {
    static constexpr std::size_t hardest_kept = 10;

    double mean_misses = 0;            ///< Lives lost in a round, so at most all of them.
    std::vector<words::Index> hardest; ///< Most misses first; ties are in list order.
    /// One for each entry, which is won if they are fewer than the lives.
    std::vector<Misses> misses;

    bool operator==(const Scorecard&) const = default;
};

} // namespace hangman::solver
