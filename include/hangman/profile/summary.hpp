#pragma once

#include "hangman/game/difficulty.hpp"
#include "hangman/profile/record.hpp"

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

namespace hangman::profile {

struct Tally {
    std::size_t won = 0;
    std::size_t lost = 0;
    std::size_t abandoned = 0;
    std::size_t streak = 0; ///< Wins in a row, up to now.
    std::size_t best_streak = 0;

    void add(Result result);
    [[nodiscard]] std::size_t played() const { return won + lost; }
};

struct LostWord {
    std::string word;
    std::size_t times = 0;
};

class Summary {
public:
    /// Records come oldest first.
    void add(const Record& record);

    Tally total;
    /// How many rounds were won with 0, 1, 2... misses.
    std::vector<std::size_t> wins_by_misses = std::vector<std::size_t>(game::default_lives);
    std::map<game::Difficulty, Tally> by_difficulty;
    std::map<std::string, Tally> by_mode;
    std::map<std::string, Tally> by_list;

    /// Up to ten, the worst first.
    [[nodiscard]] std::vector<LostWord> most_lost() const;

private:
    std::unordered_map<std::string, LostWord> losses_;
};

} // namespace hangman::profile
