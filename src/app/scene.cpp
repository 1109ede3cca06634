#include "hangman/app/scene.hpp"

#include <algorithm>

namespace hangman::app {

std::size_t Scene::cells() const {
    return static_cast<std::size_t>(std::ranges::count_if(board, &Tile::is_cell));
}

std::size_t Scene::cells_found() const {
    return static_cast<std::size_t>(std::ranges::count_if(board, [](const Tile& tile) {
        return tile.kind == Tile::Kind::found || tile.kind == Tile::Kind::just_found;
    }));
}

} // namespace hangman::app
