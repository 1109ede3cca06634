#pragma once

#include "hangman/game/random.hpp"
#include "hangman/game/round.hpp"
#include "hangman/solver/candidate_filter.hpp"
#include "hangman/solver/glyph_encoder.hpp"
#include "hangman/solver/replies.hpp"
#include "hangman/words/word_list.hpp"

#include <optional>
#include <span>
#include <unordered_map>

namespace hangman::solver {

/// Picks entries whose empty board leaves an evil opponent many others to switch to, or as many as
/// the pool allows. `list` and `pool` must outlive it.
class RoomyStarts {
public:
    RoomyStarts(const words::WordList& list, std::span<const words::Index> pool,
                const text::Alphabet& alphabet);

    words::Index pick(game::Random& random);

private:
    const words::WordList& list_;
    std::span<const words::Index> pool_;
    GlyphEncoder encoder_;
    std::unordered_map<Opening, std::size_t> sizes_; ///< Estimated from a sample of the pool.
    std::size_t least_size_ = 0;
};

/// Picks answers for an opponent that dodges but never lies. It keeps nothing of a round, so one
/// serves for many. `list` and `pool` must outlive it.
class EvilChooser {
public:
    EvilChooser(const words::WordList& list, std::span<const words::Index> pool,
                const text::Alphabet& alphabet)
        : list_(list), pool_(pool), encoder_(alphabet) {}

    /// Returns the entry of the pool that makes `move` worst for the player, to be swapped in
    /// before the move. It agrees with all that the round has shown. Returns nullopt only if none
    /// fits, which can't happen if the round's answer is in the pool. `round` must be in play, with
    /// `CluePolicy::never`: a clue would tie it to one entry.
    std::optional<words::Index> choose(const game::Round& round, const NextMove& move);

private:
    const words::WordList& list_;
    std::span<const words::Index> pool_;
    GlyphEncoder encoder_;
};

} // namespace hangman::solver
