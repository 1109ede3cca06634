#pragma once

#include "hangman/game/guess.hpp"
#include "hangman/game/round.hpp"
#include "hangman/solver/candidate_table.hpp"
#include "hangman/solver/glyph_encoder.hpp"
#include "hangman/words/word_list.hpp"

#include <span>
#include <variant>
#include <vector>

namespace hangman::solver {

struct HintRequest {};

/// What the player is about to do.
using NextMove = std::variant<game::Guess, HintRequest>;

/// The entries with which a move looks the same to the player.
struct Reply {
    game::Round round;       ///< The round after the move, with the first of them for its answer.
    std::vector<RowId> rows; ///< Their places among the entries that were tried.
};

/// Plays `move` in a copy of `round` on each of `entries`, which must fit that round. The replies
/// are in the order of their first entries.
std::vector<Reply> replies_to(const NextMove& move, const game::Round& round,
                              const words::WordList& list, std::span<const words::Index> entries,
                              GlyphEncoder& encoder);

} // namespace hangman::solver
