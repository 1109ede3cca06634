#pragma once

#include "hangman/os/signals.hpp"

#include <atomic>
#include <mutex>
#include <string>
#include <thread>

namespace hangman::log {

/// Shows on a terminal that work is going on, after half a second, and wipes that when it ends. It
/// shows nothing if stderr is no terminal, or under `--quiet`. The work is interruptible.
class Progress {
public:
    /// `task` is a phrase such as "Reading polish".
    explicit Progress(const std::string& task);
    ~Progress();

    /// Shows a percentage from now on. Any thread may call it.
    void set(std::size_t done, std::size_t total);

private:
    void show_until_done(const std::string& task);

    os::ScopeExit interruptible_ = os::interruptible_scope();
    std::atomic<int> percent_ = -1;
    std::timed_mutex working_; ///< It is locked until the work ends, which the ticker waits for.
    std::thread ticker_;
};

/// Returns whether progress has shown since the last call, so that a screen can be painted again.
bool take_progress_shown();

} // namespace hangman::log
