#include "hangman/game/difficulty.hpp"

#include <algorithm>
#include <limits>

namespace hangman::game {
namespace {

struct Level {
    std::string_view name;
    std::string_view other_name;
    std::size_t fewest_cells;
    std::size_t most_cells;
};

constexpr std::array<Level, difficulties.size()> levels{{
    {"low", "easy", 0, 5},
    {"medium", "medium", 6, 8},
    {"high", "hard", 9, std::numeric_limits<std::size_t>::max()},
}};

const Level& level(Difficulty difficulty) {
    return levels[static_cast<std::size_t>(difficulty)];
}

} // namespace

Difficulty difficulty_of(std::size_t cells) {
    if (cells <= level(Difficulty::low).most_cells) {
        return Difficulty::low;
    }
    return cells <= level(Difficulty::medium).most_cells ? Difficulty::medium : Difficulty::high;
}

std::string_view name_of(Difficulty difficulty) {
    return level(difficulty).name;
}

std::optional<Difficulty> parse_difficulty(std::string_view name) {
    for (const Difficulty difficulty : difficulties) {
        if (name == level(difficulty).name || name == level(difficulty).other_name) {
            return difficulty;
        }
    }
    return std::nullopt;
}

std::vector<std::string> difficulty_choices() {
    return {"low", "medium", "high", "easy", "hard", "any"};
}

std::vector<words::Index> make_pool(const words::WordList& list, std::optional<Difficulty> wanted) {
    std::vector<words::Index> pool = words::indices_below(list.size());
    if (wanted) {
        const auto distance = [&goal = level(*wanted), &list](words::Index index) {
            const std::size_t cells = list.cells(index);
            return std::max(cells, goal.fewest_cells) - std::min(cells, goal.most_cells);
        };
        const Difficulty nearest = difficulty_of(list.cells(std::ranges::min(pool, {}, distance)));
        std::erase_if(
            pool, [&](words::Index index) { return difficulty_of(list.cells(index)) != nearest; });
    }
    return pool;
}

} // namespace hangman::game
