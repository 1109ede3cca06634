#include "hangman/solver/evil.hpp"

#include "hangman/solver/candidate_filter.hpp"
#include "hangman/solver/search.hpp"
#include "hangman/words/sort.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <tuple>

namespace hangman::solver {
namespace {

using words::Index;

/// Whether the entry answers each sequence of the round as the round did. The board tells all about
/// single letters, but not about sequences.
bool agrees_with_sequences(std::string_view word, const game::Round& round,
                           const text::Alphabet& alphabet) {
    std::optional<game::Puzzle> puzzle;
    return std::ranges::all_of(round.moves(), [&](const game::Move& move) {
        if (!move.guess.is_sequence()) {
            return true;
        }
        const game::Puzzle& known =
            puzzle ? *puzzle : puzzle.emplace(words::Entry{std::string(word)}, alphabet);
        // An entry that the sequence would have won can't be the answer of a round that goes on.
        return known.find(move.guess.cells).has_value() == (move.kind == game::Move::Kind::right) &&
               !(known.has_other_forms() && known.is_answered_by(move.guess.typed()));
    });
}

/// Takes an even sample of `fitting`, because a real round on each entry of a huge list would be
/// too slow. If sequences have ruled out all of one sample, it takes the next.
std::vector<Index> entries_to_try(const words::WordList& list, const std::vector<Index>& fitting,
                                  const game::Round& round, const text::Alphabet& alphabet) {
    const std::size_t stride = words::sample_stride(fitting.size(), 8'000);
    std::vector<Index> entries;
    for (std::size_t first = 0; first < stride && entries.empty(); ++first) {
        for (const Index at : words::indices_below(fitting.size(), stride, first)) {
            if (agrees_with_sequences(list.word(fitting[at]), round, alphabet)) {
                entries.push_back(fitting[at]);
            }
        }
    }
    return entries;
}

/// Finds the first reply that leaves the solver the fewest lives to spare when it goes on to win.
std::size_t tightest_reply(const std::vector<Reply>& replies, Search& search) {
    std::size_t tightest = 0;
    int fewest_spare = std::numeric_limits<int>::max();
    for (std::size_t at = 0; at < replies.size(); ++at) {
        for (int spare = 0; spare < fewest_spare; ++spare) {
            // The solver has at most `spare` lives to spare if it can lose with that many fewer.
            if (search.losses(replies[at].rows, replies[at].round.lives_left() - spare, 1) > 0) {
                fewest_spare = spare;
                tightest = at;
            }
        }
    }
    return tightest;
}

} // namespace

RoomyStarts::RoomyStarts(const words::WordList& list, std::span<const Index> pool,
                         const text::Alphabet& alphabet)
    : list_(list), pool_(pool), encoder_(alphabet) {
    constexpr std::size_t enough_room = 100;
    const std::size_t stride = words::sample_stride(pool.size(), 4'000);
    std::size_t largest = 0;
    for (const Index at : words::indices_below(pool.size(), stride)) {
        largest = std::max(largest, sizes_[opening_of(list.word(pool[at]), encoder_)] += stride);
    }
    // A group needs four entries in the sample, since on a huge list one is no proof of others.
    least_size_ = std::min(std::max(enough_room, 4 * stride), largest / 2 + 1);
}

Index RoomyStarts::pick(game::Random& random) {
    for (;;) { // The loop ends, as the largest group always has room.
        const Index entry = pool_[random.below(pool_.size())];
        if (sizes_[opening_of(list_.word(entry), encoder_)] >= least_size_) {
            return entry;
        }
    }
}

std::optional<Index> EvilChooser::choose(const game::Round& round, const NextMove& move) {
    constexpr Budget budget = 20'000'000;
    const Position position = position_of(round);
    const auto fitting = entries_that_fit(list_, {pool_.begin(), pool_.end()}, position, encoder_);
    const auto entries = entries_to_try(list_, fitting, round, encoder_.alphabet());
    std::vector<Reply> replies = replies_to(move, round, list_, entries, encoder_);
    if (replies.empty()) {
        return std::nullopt;
    }
    // A refused hint tells that one letter is left, and the round keeps no record of that. So a
    // hint is refused only if that is true of every entry.
    const auto is_free = [&](const Reply& reply) { return reply.round.misses() == round.misses(); };
    if (std::holds_alternative<HintRequest>(move) && !std::ranges::all_of(replies, is_free)) {
        std::erase_if(replies, is_free);
    }
    // This is the order of choice where looking ahead finds no difference, or is too slow.
    words::sort_by(replies, std::greater(), [](const Reply& reply) {
        return std::tuple(reply.round.lives_left() == 0, reply.rows.size(), reply.round.misses(),
                          reply.round.hidden_cells());
    });
    std::size_t worst = 0;
    if (replies.size() > 1) {
        const CandidateTable table(list_, entries, position, encoder_);
        const auto look_ahead = [&](Search& search) { return tightest_reply(replies, search); };
        worst = broadest_within(budget, table, look_ahead).value_or(0);
    }
    // Any entry of that reply will do. A hash of the present answer picks one, so that rounds do
    // not all end on the same word.
    const std::vector<RowId>& rows = replies[worst].rows;
    SetHash pick = 0;
    for (const char byte : round.puzzle().entry().word) {
        pick = hash_of(static_cast<std::uint32_t>(pick), static_cast<unsigned char>(byte));
    }
    return entries[rows[pick % rows.size()]];
}

} // namespace hangman::solver
