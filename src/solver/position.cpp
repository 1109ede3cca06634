#include "hangman/solver/position.hpp"

#include <algorithm>

namespace hangman::solver {

std::size_t Position::hidden_cells() const {
    return static_cast<std::size_t>(std::count(board.begin(), board.end(), std::nullopt));
}

std::vector<text::Letter> Position::ruled_out() const {
    std::vector<text::Letter> letters = tried;
    for (const auto& glyph : board) {
        if (glyph && glyph->is_cell()) {
            letters.push_back(glyph->key);
        }
    }
    std::ranges::sort(letters);
    letters.erase(std::unique(letters.begin(), letters.end()), letters.end());
    return letters;
}

Position position_of(const game::Round& round) {
    const game::Puzzle& puzzle = round.puzzle();
    Position position{.tried = round.tried(),
                      .lives_left = round.lives_left(),
                      .match_mode = MatchMode::shown,
                      .classes = puzzle.classes(),
                      .notes = puzzle.notes()};
    std::ranges::copy_if(round.tried(), std::back_inserter(position.hits),
                         [&](const text::Letter& letter) { return puzzle.has(letter); });
    position.board.reserve(puzzle.glyphs().size());
    for (const text::Glyph& glyph : puzzle.glyphs()) {
        position.board.push_back(round.is_hidden(glyph) ? std::nullopt : std::optional(glyph));
    }
    return position;
}

} // namespace hangman::solver
