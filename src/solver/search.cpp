#include "hangman/solver/search.hpp"

#include <algorithm>

namespace hangman::solver {
namespace {

/// Each miss rules out a row, so a set with no more rows than lives is always won.
bool is_sure_win(Rows rows, int lives) {
    return rows.size() <= static_cast<std::size_t>(lives);
}

SetHash identify(Rows rows, int lives) {
    SetHash sum = hash_of(1, static_cast<std::uint32_t>(lives));
    for (const Row row : rows) {
        sum += hash_of(0, row);
    }
    return sum;
}

/// What a pass over a set costs beyond its rows, in table cells.
constexpr std::size_t cost_of_a_pass = 50;

} // namespace

Memo memo_for(const CandidateTable& table, Breadth breadth) {
    const auto letters = static_cast<std::size_t>(breadth);
    return Memo(table.size() * letters * letters * letters / 2);
}

Search::Search(const CandidateTable& table, Breadth breadth, Memo& memo, Budget& budget)
    : table_(table), breadth_(static_cast<std::size_t>(breadth)), memo_(memo), budget_(budget),
      splitter_(table), guessed_(table.letters().size()) {}

std::vector<LetterId> Search::options(Rows rows) {
    std::vector<LetterCount>& counts = level().options;
    find_options(rows, counts);
    std::vector<LetterId> letters(counts.size());
    std::ranges::transform(counts, letters.begin(), &LetterCount::letter);
    return letters;
}

std::optional<LetterId> Search::best_letter(Rows rows, int lives) {
    const std::vector<LetterId> letters = options(rows);
    if (letters.empty()) {
        return std::nullopt;
    }
    LetterId best = letters.front();
    if (letters.size() == 1 || lives <= 0 || is_sure_win(rows, lives)) {
        return best;
    }
    Row fewest = no_limit;
    for (const LetterId letter : letters) {
        const Row lost = fewest == 0 ? 0 : losses_after(letter, rows, lives, fewest);
        if (lost < fewest) {
            fewest = lost;
            best = letter;
        }
    }
    return best;
}

Row Search::losses(Rows rows, int lives, Row limit) {
    if (lives == 0) {
        return std::min(static_cast<Row>(rows.size()), limit);
    }
    return is_sure_win(rows, lives) ? 0 : explore({rows, lives, identify(rows, lives), 0}, limit);
}

Row Search::losses_after(LetterId letter, Rows rows, int lives, Row limit) {
    Level& here = level();
    budget_.spend(rows.size() * table_.width() + cost_of_a_pass);
    splitter_.divide(rows, letter, here.split);

    // What is known already may reach the limit with no search at all.
    Row lost = 0;
    here.branches.clear();
    for (const Part& part : here.split.parts) {
        const int lives_left = lives - (part.is_miss ? 1 : 0);
        if (lives_left == 0) {
            lost += static_cast<Row>(part.rows.size());
        } else if (!is_sure_win(part.rows, lives_left)) {
            const SetHash position = identify(part.rows, lives_left);
            const LossBound known = memo_.recall(position);
            lost += known.at_least;
            if (!known.is_exact) {
                here.branches.push_back({part.rows, lives_left, position, known.at_least});
            }
        }
    }
    // The miss and the large parts lose most, so they reach the limit soonest.
    std::ranges::sort(here.branches, [](const Branch& a, const Branch& b) {
        return a.lives != b.lives ? a.lives < b.lives : a.rows.size() > b.rows.size();
    });

    guess(letter);
    ++depth_;
    for (const Branch& branch : here.branches) {
        if (lost >= limit || budget_.is_spent()) {
            break;
        }
        lost -= branch.known_losses;
        lost += explore(branch, limit - lost);
    }
    --depth_;
    take_back(letter);
    return std::min(lost, limit);
}

Row Search::explore(const Branch& branch, Row limit) {
    std::vector<LetterCount>& letters = level().options;
    find_options(branch.rows, letters);
    Row fewest = letters.empty() ? 0 : limit;
    for (const auto [letter, hits] : letters) {
        const bool misses_too_many = branch.lives == 1 && branch.rows.size() - hits >= fewest;
        if (fewest <= branch.known_losses || misses_too_many) {
            break;
        }
        fewest = losses_after(letter, branch.rows, branch.lives, fewest);
    }
    if (!budget_.is_spent()) {
        memo_.store(branch.hash, {.at_least = fewest, .is_exact = fewest < limit});
    }
    return fewest;
}

void Search::find_options(Rows rows, std::vector<LetterCount>& options) {
    budget_.spend(rows.size() * table_.width() + cost_of_a_pass);
    splitter_.count_letters(rows, options);
    std::erase_if(options, [&](const LetterCount& count) { return guessed_[count.letter]; });

    auto rest = options.begin();
    for (std::size_t chosen = 0; chosen < breadth_ && rest != options.end(); ++chosen) {
        std::iter_swap(rest, std::min_element(rest, options.end(), IsCommoner()));
        if (rest++->rows == rows.size()) {
            break; // It can't miss, so nothing is better.
        }
    }
    options.erase(rest, options.end());
}

Search::Level& Search::level() {
    return depth_ < levels_.size() ? levels_[depth_] : levels_.emplace_back();
}

} // namespace hangman::solver
