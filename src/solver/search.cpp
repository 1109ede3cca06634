#include "hangman/solver/search.hpp"

#include <algorithm>

namespace hangman::solver {
namespace {

/// Each miss rules out a row, so a set with no more rows than lives is always won.
bool is_sure_win(RowIds rows, int lives) {
    return rows.size() <= static_cast<std::size_t>(lives);
}

SetHash identify(RowIds rows, int lives) {
    SetHash sum = hash_of(1, static_cast<std::uint32_t>(lives));
    for (const RowId row : rows) {
        sum += hash_of(0, row);
    }
    return sum;
}

} // namespace

Search::Search(const CandidateTable& table, Breadth breadth, Budget budget,
               std::size_t most_memo_slots)
    : table_(table), breadth_(static_cast<std::size_t>(breadth)), budget_(budget),
      memo_(std::min(table.size() * breadth_ * breadth_ * breadth_ / 2, most_memo_slots)),
      splitter_(table), guessed_(table.letters().size()) {}

std::optional<LetterId> Search::best_letter(RowIds rows, int lives) {
    const std::vector<LetterCount>& letters = options(rows);
    const bool needs_search = letters.size() > 1 && lives > 0 && !is_sure_win(rows, lives);
    std::optional<LetterId> best;
    for (RowId fewest = no_limit; const auto [letter, hits] : letters) {
        const RowId lost =
            needs_search && fewest > 0 ? losses_after(letter, rows, lives, fewest) : 0;
        if (lost < fewest) {
            fewest = lost;
            best = letter;
        }
    }
    return best;
}

RowId Search::losses(RowIds rows, int lives, RowId limit) {
    if (lives == 0) {
        return std::min(static_cast<RowId>(rows.size()), limit);
    }
    return is_sure_win(rows, lives) ? 0 : explore({rows, lives, identify(rows, lives), 0}, limit);
}

RowId Search::losses_after(LetterId letter, RowIds rows, int lives, RowId limit) {
    Level& here = level();
    pay_for_pass(rows);
    splitter_.divide(rows, letter, here.split);

    // The memo is read for every part first, as its bounds may reach the limit with no search.
    RowId lost = 0;
    here.branches.clear();
    for (const Part& part : here.split.parts) {
        const int lives_left = lives - (part.is_miss ? 1 : 0);
        if (lives_left == 0) {
            lost += static_cast<RowId>(part.rows.size());
        } else if (!is_sure_win(part.rows, lives_left)) {
            const SetHash position = identify(part.rows, lives_left);
            const LossBound known = memo_.recall(position);
            lost += known.at_least;
            if (!known.is_exact) {
                here.branches.push_back({part.rows, lives_left, position, known.at_least});
            }
        }
    }
    // The miss and the large parts are searched first, since they lose most and so reach the limit
    // soonest.
    std::ranges::sort(here.branches, [](const Branch& a, const Branch& b) {
        return a.lives != b.lives ? a.lives < b.lives : a.rows.size() > b.rows.size();
    });

    guess(letter);
    ++depth_;
    for (const Branch& branch : here.branches) {
        if (lost >= limit || budget_ < 0) {
            break;
        }
        lost -= branch.known_losses;
        lost += explore(branch, limit - lost);
    }
    --depth_;
    take_back(letter);
    return std::min(lost, limit);
}

RowId Search::explore(const Branch& branch, RowId limit) {
    const std::vector<LetterCount>& letters = options(branch.rows);
    RowId fewest = letters.empty() ? 0 : limit;
    for (const auto [letter, hits] : letters) {
        const bool misses_too_many = branch.lives == 1 && branch.rows.size() - hits >= fewest;
        if (fewest <= branch.known_losses || misses_too_many) {
            break;
        }
        fewest = losses_after(letter, branch.rows, branch.lives, fewest);
    }
    memo_.store(branch.position, {.at_least = fewest, .is_exact = fewest < limit});
    return fewest;
}

const std::vector<LetterCount>& Search::options(RowIds rows) {
    pay_for_pass(rows);
    std::vector<LetterCount>& letters = level().options;
    splitter_.count_letters(rows, letters);
    std::erase_if(letters, [&](const LetterCount& count) { return guessed_[count.letter]; });

    auto rest = letters.begin();
    for (std::size_t chosen = 0; chosen < breadth_ && rest != letters.end(); ++chosen) {
        std::iter_swap(rest, std::min_element(rest, letters.end(), IsCommoner()));
        if (rest++->rows == rows.size()) {
            break; // This letter can't miss, so no other is better.
        }
    }
    letters.erase(rest, letters.end());
    return letters;
}

void Search::pay_for_pass(RowIds rows) {
    constexpr std::size_t cost_beyond_rows = 50;
    budget_ -= static_cast<Budget>(rows.size() * table_.width() + cost_beyond_rows);
}

} // namespace hangman::solver
