#include "hangman/solver/scorecard.hpp"

#include <algorithm>
#include <functional>

namespace hangman::solver {

Scorecard score(const words::WordList& list, std::vector<Misses> misses, int lives) {
    Scorecard card{.misses = std::move(misses)};
    const auto misses_on = [&](words::Index entry) { return card.misses[entry]; };
    double lives_lost = 0;
    for (words::Index entry = 0; entry < list.size(); ++entry) {
        for (WinCount* count : {&card.total, &card.by_length[list.cells(entry)]}) {
            ++count->played;
            count->won += misses_on(entry) < lives ? 1 : 0;
        }
        lives_lost += std::min<int>(misses_on(entry), lives);

        if (misses_on(entry) > 0) {
            card.hardest.insert(
                std::ranges::upper_bound(card.hardest, misses_on(entry), std::greater(), misses_on),
                entry);
            card.hardest.resize(std::min(card.hardest.size(), Scorecard::hardest_kept));
        }
    }
    card.mean_misses = list.empty() ? 0 : lives_lost / list.size();
    return card;
}

} // namespace hangman::solver
