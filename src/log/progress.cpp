#include "hangman/log/progress.hpp"

#include "hangman/log/log.hpp"
#include "hangman/os/output.hpp"
#include "hangman/text/display.hpp"

#include <fmt/format.h>
#include <unistd.h>

namespace hangman::log {
namespace {

using namespace std::chrono_literals;

// The delay is half a second, so that two steps in a row, such as reading and then writing, are not
// silent for longer than one.
constexpr auto first_delay = 500ms;

std::atomic<bool> has_shown = false;

} // namespace

Progress::Progress(const std::string& task) {
    if (level() != Level::quiet && isatty(STDERR_FILENO) == 1) {
        os::allow_status_line();
        working_.lock();
        ticker_ =
            std::thread(&Progress::show_until_done, this, text::shorten(text::printable(task), 30));
    }
}

Progress::~Progress() {
    if (ticker_.joinable()) {
        working_.unlock();
        ticker_.join();
        os::wipe_status_line();
    }
}

void Progress::set(std::size_t done, std::size_t total) {
    percent_ = static_cast<int>(total == 0 ? 100 : done * 100 / total);
}

void Progress::show_until_done(const std::string& task) {
    constexpr std::string_view spinner = "|/-\\";
    for (std::size_t tick = 0; !std::unique_lock(working_, tick == 0 ? first_delay : 200ms);
         ++tick) {
        const int percent = percent_;
        const std::string line = fmt::format("{} {}{}", task, spinner[tick % spinner.size()],
                                             percent < 0 ? "" : fmt::format(" {}%", percent));
        // On the full screen the rest of the row is cleared, as it has other text on it.
        os::show_status_line(line + (is_deferring() ? "\x1B[K" : ""), text::width(line));
        has_shown = true;
    }
}

bool take_progress_shown() {
    return has_shown.exchange(false);
}

} // namespace hangman::log
