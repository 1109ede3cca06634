#include "hangman/solver/play_list.hpp"

#include "hangman/solver/candidate_filter.hpp"
#include "hangman/solver/replies.hpp"
#include "hangman/solver/spelling_model.hpp"

#include <algorithm>
#include <atomic>
#include <functional>
#include <future>
#include <mutex>
#include <optional>
#include <span>
#include <thread>

namespace hangman::solver {
namespace {

Scorecard score(const words::WordList& list, std::vector<Misses> misses, int lives) {
    Scorecard card{.misses = std::move(misses)};
    const auto misses_on = [&](words::Index entry) { return card.misses[entry]; };
    double lives_lost = 0;
    for (words::Index entry = 0; entry < list.size(); ++entry) {
        card.add(list.cells(entry), 1, misses_on(entry) < lives);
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

/// Plays every entry of a list. Entries that look alike get the same guess, so those that start a
/// round alike are played together, as one tree of guesses. A thread takes one such group at a
/// time.
struct ListPlayer {
    using Entries = std::span<const words::Index>;

    const words::WordList& list;
    const text::Alphabet& alphabet;
    int lives;
    const ParallelOptions& parallel;
    Breadth breadth;
    const SpellingModel* model; ///< If there is one, it makes the guesses in place of a search.

    std::vector<Misses> misses = std::vector<Misses>(list.size());
    std::size_t done = 0;
    std::mutex mutex;

    Scorecard play() {
        GlyphEncoder encoder(alphabet);
        auto groups = group_by_opening(list, encoder);
        // The largest groups go first, as they are mostly the slowest.
        std::ranges::sort(groups, std::greater(), [](const auto& group) { return group.size(); });
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            GlyphEncoder own(alphabet);
            for (std::size_t at = next++; at < groups.size(); at = next++) {
                play_rounds(groups[at], {{list.entry(groups[at].front()), alphabet}, most_misses},
                            own);
            }
        };
        const unsigned cores = std::max(std::thread::hardware_concurrency(), 1U);
        std::vector<std::future<void>> workers(parallel.threads != 0 ? parallel.threads : cores);
        // If the system refuses another thread, `std::async` leaves that work to `get`.
        std::ranges::generate(workers, [&] { return std::async(work); });
        std::ranges::for_each(workers, &std::future<void>::get);
        return score(list, std::move(misses), lives);
    }

    void record(Entries entries, RowIds rows, int missed) {
        const std::scoped_lock lock(mutex);
        for (const RowId row : rows) {
            misses[entries[row]] = static_cast<Misses>(missed);
        }
        if (parallel.progress) {
            parallel.progress(done += rows.size(), list.size());
        }
    }

    /// Plays on from `round`, which is in play and which all of `entries` fit.
    void play_rounds(Entries entries, const game::Round& round, GlyphEncoder& encoder) {
        const Position position = position_of(round);
        if (model != nullptr) {
            const std::vector<Chance> chances = model->chances(position);
            return chances.empty()
                       ? record(entries, words::indices_below(entries.size()), most_misses)
                       : play_letter(chances.front().letter, entries, round, encoder);
        }
        const CandidateTable table(list, entries, position, encoder);
        Search search(table, breadth);
        // A round that has started on real rounds stays on them. A table would count a part of a
        // cell that is showing, such as the j of ĳ, as a miss.
        if (table.lasts_one_guess() || !round.tried().empty()) {
            const LetterId letter = *search.best_letter(table.all_rows(), lives - round.misses());
            play_letter(table.letters()[letter], entries, round, encoder);
        } else {
            Splitter splitter(table);
            play_rows(entries, table.all_rows(), round.misses(), search, splitter);
        }
    }

    /// Guesses `letter` in a real round on each entry, and plays on from each reply.
    void play_letter(const text::Letter& letter, Entries entries, const game::Round& round,
                     GlyphEncoder& encoder) {
        const NextMove guess = game::guess_of(letter, alphabet);
        for (auto& [after, rows] : replies_to(guess, round, list, entries, encoder)) {
            if (after.tried().size() == round.tried().size()) {
                record(entries, rows, most_misses); // The same letter would be guessed for ever.
            } else if (after.status() != game::Status::playing ||
                       (model == nullptr && rows.size() == 1)) {
                record(entries, rows, after.misses());
            } else {
                std::ranges::transform(rows, rows.begin(), [&](RowId row) { return entries[row]; });
                play_rounds(rows, after, encoder);
            }
        }
    }

    /// Plays `rows` to the end within one table, which is far quicker than real rounds.
    void play_rows(Entries entries, RowIds rows, int missed, Search& search, Splitter& splitter) {
        const bool is_over = rows.size() == 1 || missed == most_misses;
        const auto letter = is_over ? std::nullopt : search.best_letter(rows, lives - missed);
        if (!letter) {
            return record(entries, rows, missed);
        }
        Split split;
        splitter.divide(rows, *letter, split);
        search.guess(*letter);
        for (const Part& part : split.parts) {
            play_rows(entries, part.rows, missed + (part.is_miss ? 1 : 0), search, splitter);
        }
        search.take_back(*letter);
    }
};

} // namespace

Scorecard play_list(const words::WordList& list, const text::Alphabet& alphabet, int lives,
                    Breadth breadth, const ParallelOptions& parallel) {
    return ListPlayer{list, alphabet, lives, parallel, breadth, nullptr}.play();
}

Scorecard play_against(const words::WordList& known, const words::WordList& answers,
                       const text::Alphabet& alphabet, int lives, const ParallelOptions& parallel) {
    const SpellingModel model(known, alphabet);
    return ListPlayer{answers, alphabet, lives, parallel, Breadth::quick, &model}.play();
}

} // namespace hangman::solver
