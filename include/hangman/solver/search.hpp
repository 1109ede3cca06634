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

// Every entry that fits is equally likely, and the aim is to lose as few as possible. A guess
// splits the entries by what it would show, so
//
//     losses(entries, lives) = the least, over letters, of
//         losses(those that miss, lives - 1) + the sum of losses(each other part, lives)
//
// With no lives, every entry is lost. Only the letters that are in most entries are tried; ties go
// to the commoner letter, and then to the first in Unicode's order. A letter that can't miss is
// played at once, and one is dropped as soon as its parts lose as many as the best so far.
namespace hangman::solver {

/// How many of the commonest letters a search tries in each position.
enum class Breadth : std::uint8_t { greedy = 1, narrow = 2, quick = 3, thorough = 8 };

/// A limit on work, in table cells read. Unlike a clock, it runs out at the same point every time.
using Budget = std::int64_t;

/// Finds the guesses that lose the fewest entries, by branch and bound. A result depends only on
/// the rows, the lives and the breadth, and not on what the memo holds. Once the budget is spent,
/// calls return at once and their results mean nothing.
class Search {
public:
    static constexpr RowId no_limit = std::numeric_limits<RowId>::max();

    Search(const CandidateTable& table, Breadth breadth,
           Budget budget = std::numeric_limits<Budget>::max(),
           std::size_t most_memo_slots = 1 << 22);

    /// Returns a negative number once the budget is spent.
    [[nodiscard]] Budget budget_left() const { return budget_; }

    /// Returns the commonest of the letters that lose the fewest rows, or with no lives left the
    /// commonest of all. Returns nullopt if nothing is hidden.
    std::optional<LetterId> best_letter(RowIds rows, int lives);

    /// Returns how many rows the best play loses, or `limit` if that is fewer.
    RowId losses(RowIds rows, int lives, RowId limit = no_limit);

    /// A guessed letter is not an option until it is taken back.
    void guess(LetterId letter) { guessed_[letter] = true; }
    void take_back(LetterId letter) { guessed_[letter] = false; }

private:
    /// A part of a split that may have losses.
    struct Branch {
        RowIds rows;
        int lives;
        SetHash position;
        RowId known_losses;
    };
    /// The scratch memory of one depth.
    struct Level {
        std::vector<LetterCount> options;
        Split split;
        std::vector<Branch> branches;
    };

    Level& level() { return depth_ < levels_.size() ? levels_[depth_] : levels_.emplace_back(); }
    void pay_for_pass(RowIds rows);
    /// Returns the letters worth trying, commonest first. They last until the next call at this
    /// depth.
    const std::vector<LetterCount>& options(RowIds rows);
    /// Works like `losses`, with `letter` as the next guess.
    RowId losses_after(LetterId letter, RowIds rows, int lives, RowId limit);
    RowId explore(const Branch& branch, RowId limit);

    const CandidateTable& table_;
    std::size_t breadth_;
    Budget budget_;
    Memo memo_;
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
        Search search(table, breadth, budget);
        auto result = attempt(search);
        budget = search.budget_left();
        if (budget < 0) {
            break;
        }
        finished = std::move(result);
    }
    return finished;
}

} // namespace hangman::solver
