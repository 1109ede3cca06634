#pragma once

#include "hangman/game/difficulty.hpp"
#include "hangman/profile/record.hpp"

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

namespace hangman::profile {

struct LostWord {
    std::string word;
    std::size_t times = 0;
};

class Summary {
public:
    /// Records come oldest first.
    void add(const Record& record);

    game::Tally total;
    /// How many rounds were won with 0, 1, 2... misses.
    std::vector<std::size_t> wins_by_misses = std::vector<std::size_t>(game::default_lives);
    std::map<game::Difficulty, game::Tally> by_difficulty;
    std::map<std::string, game::Tally> by_mode;

    /// A list goes by its name, or by its whole path if another list has the same name.
    [[nodiscard]] std::map<std::string, game::Tally> by_list() const;
    /// Returns up to ten, the worst first.
    [[nodiscard]] std::vector<LostWord> most_lost() const;

private:
    std::map<std::string, std::map<std::string, game::Tally>> by_name_and_id_;
    std::unordered_map<std::string, LostWord> losses_;
};

} // namespace hangman::profile
