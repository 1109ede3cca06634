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
        std::vector<words::Index> repeated; // The search counts rows, so weight is more rows.
        for (std::size_t i = 0; i < advice.candidates.size() && !weights_.empty(); ++i) {
            repeated.insert(repeated.end(), weights_[advice.candidates[i]], advice.candidates[i]);
        }
        advise_from_candidates(CandidateTable(list_,
                                              weights_.empty() ? advice.candidates : repeated,
                                              position, encoder_),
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
