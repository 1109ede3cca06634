#pragma once

#include "hangman/game/random.hpp"
#include "hangman/text/identity.hpp"
#include "hangman/words/word_list.hpp"

#include <optional>
#include <vector>

namespace hangman::game {

/// The entries dealt since the last shuffle, oldest first. They are fingerprints and not places,
/// so they stay true when the list is edited or another difficulty is chosen.
using Dealt = std::vector<text::Fingerprint>;

/// Deals the entries of a pool, each as likely as the next. None comes again until all the others
/// have, and none twice in a row unless it is the only one.
class Deck {
public:
    /// `list` must outlive the deck, and `pool` must not be empty. `is_whole_list` is false
    /// if `list` is only some sections of the one that other games deal from.
    Deck(const words::WordList& list, std::vector<words::Index> pool, Seed seed,
         bool is_whole_list = true);

    /// Goes on from what earlier games, or others that are running now, have dealt.
    void catch_up(Dealt dealt);
    words::Index deal();

    [[nodiscard]] const Dealt& dealt() const { return dealt_; }

private:
    std::optional<words::Index> take_undealt();
    void reshuffle();
    [[nodiscard]] text::Fingerprint fingerprint_of(words::Index index) const;

    const words::WordList& list_;
    std::vector<words::Index> cards_;
    std::size_t left_; ///< Cards from here on are out until the next shuffle.
    bool pool_is_all_;
    Random random_;
    Dealt dealt_;
    Dealt dealt_before_; ///< What earlier games have dealt, sorted.
};

} // namespace hangman::game
