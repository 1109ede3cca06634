#include "hangman/log/progress.hpp"

#include "hangman/log/log.hpp"
#include "hangman/text/display.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>

namespace hangman::log {
namespace {

using namespace std::chrono_literals;

std::atomic<std::size_t> columns_shown = 0;

} // namespace

Progress::Progress(const std::string& task) {
    if (wants_progress() && isatty(STDERR_FILENO) == 1) {
        ticker_ =
            std::thread(&Progress::show_until_done, this, text::shorten(text::printable(task), 30));
    }
}

Progress::~Progress() {
    if (!ticker_.joinable()) {
        return;
    }
    {
        const std::lock_guard lock(mutex_);
        done_ = true;
    }
    wake_.notify_one();
    ticker_.join();
    wipe_progress();
}

void Progress::set(std::size_t done, std::size_t total) {
    percent_ = static_cast<int>(total == 0 ? 100 : done * 100 / total);
}

void Progress::show_until_done(const std::string& task) {
    constexpr std::string_view spinner = "|/-\\";
    std::unique_lock lock(mutex_);
    for (std::size_t tick = 0;
         !wake_.wait_for(lock, tick == 0 ? 1000ms : 200ms, [&] { return done_; }); ++tick) {
        const int percent = percent_;
        const std::string line = fmt::format("{} {}{}", task, spinner[tick % spinner.size()],
                                             percent < 0 ? "" : fmt::format(" {}%", percent));
        std::fputs(("\r" + line).c_str(), stderr);
        columns_shown = text::width(line);
    }
}

void wipe_progress() {
    if (const std::size_t columns = columns_shown.exchange(0); columns > 0) {
        std::fputs(("\r" + std::string(columns, ' ') + "\r").c_str(), stderr);
    }
}

} // namespace hangman::log
