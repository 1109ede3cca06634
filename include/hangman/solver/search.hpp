#pragma once

#include "hangman/solver/candidate_table.hpp"
#include "hangman/solver/memo.hpp"
#include "hangman/solver/splitter.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <limits>
#include <optional>
#include <vector>

namespace hangman::solver {

/// How many of the commonest letters a search tries in each position.
enum class Breadth : std::uint8_t { greedy = 1, narrow = 2, quick = 3, thorough = 8 };

/// A limit on work, in table cells read. Unlike a clock, it runs out at the same point every time.
class Budget {
public:
    static Budget unlimited() { return Budget(std::numeric_limits<std::int64_t>::max()); }
    explicit Budget(std::int64_t cells) : cells_(cells) {}

    void spend(std::size_t cells) { cells_ -= static_cast<std::int64_t>(cells); }
    [[nodiscard]] bool is_spent() const { return cells_ < 0; }

private:
    std::int64_t cells_;
};

/// Makes a memo of a size that suits one table. Searches that share it must have this breadth.
Memo memo_for(const CandidateTable& table, Breadth breadth);

/// Finds the guesses that lose the fewest entries, by branch and bound. A result depends only on
/// the rows, the lives and the breadth, and not on what the memo holds. Once the budget is spent,
/// calls return at once and their results mean nothing.
class Search {
public:
    static constexpr Row no_limit = std::numeric_limits<Row>::max();

    Search(const CandidateTable& table, Breadth breadth, Memo& memo, Budget& budget);

    /// Returns the letters worth trying, commonest first, or none if nothing is hidden.
    std::vector<LetterId> options(Rows rows);

    /// Returns the first option that loses the fewest rows; with no lives left, simply the first.
    std::optional<LetterId> best_letter(Rows rows, int lives);

    /// Returns how many rows the best play loses, or `limit` if that is fewer.
    Row losses(Rows rows, int lives, Row limit = no_limit);
    /// Works like `losses`, with `letter` as the next guess.
    Row losses_after(LetterId letter, Rows rows, int lives, Row limit = no_limit);

    /// A guessed letter is not an option until it is taken back.
    void guess(LetterId letter) { guessed_[letter] = true; }
    void take_back(LetterId letter) { guessed_[letter] = false; }

private:
    /// A part of a split that may have losses.
    struct Branch {
        Rows rows;
        int lives;
        SetHash hash;
        Row known_losses;
    };
    /// The scratch memory of one depth.
    struct Level {
        std::vector<LetterCount> options;
        Split split;
        std::vector<Branch> branches;
    };

    Level& level();
    void find_options(Rows rows, std::vector<LetterCount>& options);
    Row explore(const Branch& branch, Row limit);

    const CandidateTable& table_;
    std::size_t breadth_;
    Memo& memo_;
    Budget& budget_;
    Splitter splitter_;
    std::vector<bool> guessed_;
    std::deque<Level> levels_;
    std::size_t depth_ = 0;
};

/// Calls `attempt(search)` with ever broader searches, up to the quick one, and returns the last
/// result that was finished within `budget`.
template <typename Attempt>
auto broadest_within(Budget budget, const CandidateTable& table, const Attempt& attempt) {
    std::optional<decltype(attempt(std::declval<Search&>()))> finished;
    for (const Breadth breadth : {Breadth::greedy, Breadth::narrow, Breadth::quick}) {
        Memo memo = memo_for(table, breadth);
        Search search(table, breadth, memo, budget);
        auto result = attempt(search);
        if (budget.is_spent()) {
            break;
        }
        finished = std::move(result);
    }
    return finished;
}

} // namespace hangman::solver
