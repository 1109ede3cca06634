#include "hangman/match/guessing_match.hpp"

namespace hangman::match {
namespace {

/// Deals from a deck that goes on from one run to the next, unless a seed decides the words.
class Classic final : public GuessingMatch {
public:
    explicit Classic(Setup setup)
        : GuessingMatch(std::move(setup)),
          deck_(setup_.list, make_pool(), seed(), setup_.is_whole_list) {}

    game::Deck* shared_deck() override { return setup_.rules.seed ? nullptr : &deck_; }

private:
    void start_round() override {
        const std::size_t dealt_before = deck_.dealt().size();
        deal(setup_.list.entry(deck_.deal()));
        if (!setup_.rules.seed) {
            const game::Dealt& dealt = deck_.dealt();
            emit(dealt.size() > dealt_before ? Event(CardDealt{dealt.back()})
                                             : DeckShuffled{dealt});
        }
    }

    game::Deck deck_;
};

} // namespace

std::unique_ptr<Match> make_classic(Setup setup) {
    return std::make_unique<Classic>(std::move(setup));
}

} // namespace hangman::match
