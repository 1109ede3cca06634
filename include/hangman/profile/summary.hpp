#pragma once

#include "hangman/game/day.hpp"
#include "hangman/game/difficulty.hpp"
#include "hangman/profile/by_list.hpp"
#include "hangman/text/identity.hpp"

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

    game::Day today{};
    bool is_filtered = false; ///< Some rounds may have been left out.
    game::Tally total;
    /// How many rounds were won with 0, 1, 2... misses.
    std::vector<std::size_t> wins_by_misses = std::vector<std::size_t>(game::default_lives);
    std::map<game::Difficulty, game::Tally> by_difficulty;
    std::map<std::string, game::Tally> by_mode;

    /// Returns up to six weeks by their Mondays, from the first that has a round until this one.
    [[nodiscard]] std::map<game::Day, game::Tally> last_weeks() const;
    [[nodiscard]] std::map<std::string, game::Tally> by_list() const;
    /// Returns up to ten, the worst first.
    [[nodiscard]] std::vector<LostWord> most_lost() const;

private:
    ByList<game::Tally> by_list_;
    std::vector<std::pair<std::string, game::Tally>> by_date_; ///< A date may come again.
    std::unordered_map<text::Fingerprint, LostWord> losses_;
};

} // namespace hangman::profile
