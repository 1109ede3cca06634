#include "match/guessing_match.hpp"

namespace hangman::match {
namespace {

/// It deals from a deck that goes on from one run to the next, unless a seed decides the words.
class Classic final : public GuessingMatch {
    using GuessingMatch::GuessingMatch;

    [[nodiscard]] bool shares_deck() const override { return !setup_.rules.seed; }
    void catch_up(game::Dealt&& dealt) override { deck_.catch_up(std::move(dealt)); }

    void start_round() override {
        const game::Dealt& dealt = deck_.dealt();
        const std::size_t dealt_before = dealt.size();
        deal(setup_.list.entry(deck_.deal()));
        if (shares_deck()) {
            save(dealt.size() > dealt_before ? Saving(dealt.back()) : Saving(dealt));
        }
    }

    game::Deck deck_{setup_.list, make_pool(), seed_, !setup_.whole_list};
};

} // namespace

std::unique_ptr<Match> make_classic(Setup setup) {
    return std::make_unique<Classic>(std::move(setup));
}

} // namespace hangman::match
