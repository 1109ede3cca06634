#pragma once

#include <cstddef>
#include <functional>

namespace hangman::solver {

/// Receives how much of a job is done, in units that only compare with each other. It is called on
/// any thread, but by one at a time; `done` never falls, and it ends at `total`.
using ProgressCallback = std::function<void(std::size_t done, std::size_t total)>;

/// How many threads do a long job, and where its progress is reported.
struct ParallelOptions {
    unsigned threads = 0;      ///< 0 is one for each core.
    ProgressCallback progress; ///< May be empty.

    [[nodiscard]] unsigned thread_count() const;
};

/// Does one task on the thread numbered `worker`, and returns how many units of the job that was.
using Task = std::function<std::size_t(std::size_t task, unsigned worker)>;

/// Starts tasks 0 to `tasks` - 1 in order, and waits for all. If one throws, so does this.
void parallel_for(const ParallelOptions& parallel, std::size_t tasks, std::size_t total_units,
                  const Task& task);

} // namespace hangman::solver
