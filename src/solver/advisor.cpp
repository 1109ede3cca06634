#include "hangman/solver/advisor.hpp"

#include "hangman/solver/candidate_filter.hpp"
#include "hangman/solver/search.hpp"

#include <algorithm>

namespace hangman::solver {

Advice Advisor::advise(const Position& position) {
    constexpr Budget budget = 45'000'000;
    Advice advice{.candidates = entries_that_fit(list_, words::indices_below(list_.size()),
                                                 position, encoder_)};
    if (advice.candidates.empty()) {
        const SpellingModel& model = model_ ? *model_ : model_.emplace(list_, encoder_.alphabet());
        advice.chances = model.chances(position);
        advice.best = advice.chances.empty() ? advice.best : advice.chances.front().letter;
        return advice;
    }
    // The search counts rows, so an entry gets as many rows as it weighs.
    std::vector<words::Index> weighted;
    for (const words::Index entry : advice.candidates) {
        weighted.insert(weighted.end(), weights_.empty() ? 1 : weights_[entry], entry);
    }
    const CandidateTable table(list_, weighted, position, encoder_);
    std::vector<LetterCount> counts;
    Splitter(table).count_letters(table.all_rows(), counts);
    std::ranges::sort(counts, IsCommoner());
    for (const auto [letter, hits] : counts) {
        advice.chances.push_back(
            {table.letters()[letter], static_cast<double>(hits) / table.size()});
    }
    if (!counts.empty()) {
        const auto best = broadest_within(budget, table, [&](Search& search) {
            return *search.best_letter(table.all_rows(), position.lives_left);
        });
        advice.best = table.letters()[best.value_or(counts.front().letter)];
    }
    return advice;
}

text::Letter Advisor::written(const text::Letter& letter) const {
    const auto has_hiragana = [&](words::Index i) {
        return text::to_katakana(list_.word(i)) != list_.word(i);
    };
    const text::Letter katakana{text::to_katakana(letter.text)};
    return katakana == letter ||
                   std::ranges::any_of(words::even_sample(list_.size(), 200), has_hiragana)
               ? letter
               : katakana;
}

} // namespace hangman::solver
