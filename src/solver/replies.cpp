#include "hangman/solver/replies.hpp"

#include <map>
#include <string>

namespace hangman::solver {
namespace {

SetHash what_is_seen(const game::Round& round, Spelling spelling) {
    SetHash seen = hash_of(0, static_cast<std::uint32_t>(round.lives_left()));
    // The moves are counted, since a part of a ligature may be a hit, or nothing new, with no
    // change to the board.
    seen += hash_of(~0U, static_cast<std::uint32_t>(round.moves().size()));
    for (std::uint32_t place = 0; place < spelling.size(); ++place) {
        if (!round.is_hidden(round.puzzle().glyphs()[place])) {
            seen += hash_of(place + 1, spelling[place]->display);
        }
    }
    return seen;
}

} // namespace

std::vector<Reply> replies_to(const NextMove& move, const game::Round& round,
                              const words::WordList& list, std::span<const words::Index> entries,
                              GlyphEncoder& encoder) {
    std::vector<Reply> replies;
    std::map<SetHash, std::size_t> numbers;
    game::Round after = round;
    for (RowId row = 0; row < entries.size(); ++row) {
        const std::string_view word = list.word(entries[row]);
        after = round;
        after.swap_answer({{std::string(word)}, encoder.alphabet()});
        if (const auto* guess = std::get_if<game::Guess>(&move)) {
            after.guess(*guess);
        } else {
            after.hint();
        }
        const auto [number, is_new] =
            numbers.try_emplace(what_is_seen(after, encoder.encode(word)), replies.size());
        (is_new ? replies.emplace_back(Reply{after}) : replies[number->second]).rows.push_back(row);
    }
    return replies;
}

} // namespace hangman::solver
