#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

namespace hangman::log {

/// Shows on a terminal that work is going on, once it has lasted a second, and wipes that when it
/// ends. It shows nothing if stderr is no terminal, under `--quiet`, or while messages are
/// deferred.
class Progress {
public:
    /// `task` is a phrase such as "Reading polish".
    explicit Progress(const std::string& task);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// Shows a percentage from now on. Any thread may call it.
    void set(std::size_t done, std::size_t total);

private:
    void show_until_done(const std::string& task);

    std::atomic<int> percent_ = -1;
    std::mutex mutex_;
    std::condition_variable wake_;
    bool done_ = false;
    std::thread ticker_;
};

/// Clears the line, if progress is showing on it.
void wipe_progress();

} // namespace hangman::log
