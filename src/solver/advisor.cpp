#include "hangman/solver/advisor.hpp"

#include "hangman/solver/candidate_filter.hpp"
#include "hangman/solver/search.hpp"

#include <algorithm>

namespace hangman::solver {
namespace {

constexpr std::int64_t advice_budget = 45'000'000;

void advise_from_candidates(const CandidateTable& table, int lives, Advice& advice) {
    const std::vector<Row> rows = table.all_rows();
    std::vector<LetterCount> counts;
    Splitter(table).count_letters(rows, counts);
    if (counts.empty()) {
        return;
    }
    std::ranges::sort(counts, IsCommoner());
    for (const auto [letter, hits] : counts) {
        advice.chances.push_back(
            {table.letters()[letter], static_cast<double>(hits) / table.size()});
    }
    const auto best = broadest_within(Budget(advice_budget), table, [&](Search& search) {
        return *search.best_letter(rows, lives);
    });
    advice.best = table.letters()[best.value_or(counts.front().letter)];
}

} // namespace

Advice Advisor::advise(const Position& position) {
    Advice advice{.candidates = entries_that_fit(list_, position, encoder_)};
    if (!advice.candidates.empty()) {
        advise_from_candidates(CandidateTable(list_, advice.candidates, position, encoder_),
                               position.lives_left, advice);
        return advice;
    }
    if (!model_) {
        model_.emplace(list_, encoder_.alphabet());
    }
    advice.chances = model_->chances(position);
    if (!advice.chances.empty()) {
        advice.best = advice.chances.front().letter;
    }
    return advice;
}

} // namespace hangman::solver
