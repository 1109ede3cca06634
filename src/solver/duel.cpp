#include "hangman/solver/duel.hpp"

#include "hangman/solver/advisor.hpp"
#include "hangman/solver/candidate_filter.hpp"
#include "hangman/solver/evil.hpp"

namespace hangman::solver {

Wins duel_with_evil(const words::WordList& list, const text::Alphabet& alphabet, int lives) {
    Wins wins;
    Advisor advisor(list, alphabet);
    GlyphEncoder encoder(alphabet);
    for (const std::vector<words::Index>& group : group_by_opening(list, encoder)) {
        EvilChooser evil(list, group, alphabet);
        game::Round round({list.entry(group.front()), alphabet}, lives, game::CluePolicy::never);
        while (round.status() == game::Status::playing) {
            const auto guess = game::guess_of(*advisor.advise(position_of(round)).best, alphabet);
            round.swap_answer({list.entry(*evil.choose(round, guess)), alphabet});
            if (round.guess(guess) == game::Verdict::repeated) {
                break; // The advisor's letter can't be typed, so the round would never end.
            }
        }
        wins.add(list.cells(group.front()), group.size(), round.status() == game::Status::won);
    }
    return wins;
}

} // namespace hangman::solver
