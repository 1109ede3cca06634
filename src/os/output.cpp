#include "hangman/os/output.hpp"

#include "hangman/os/file.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <mutex>
#include <string>
#include <utility>

namespace hangman::os {
namespace {

constexpr std::size_t flush_size = 65536;
std::string unwritten;

std::recursive_mutex status_mutex;
std::size_t columns_shown = 0;
std::atomic<bool> is_output_flowing = false;

} // namespace

void prepare_streams() {
    // A program that this one starts would inherit SIG_IGN, but it does not inherit a handler.
    std::signal(SIGPIPE, [](int) {});
    std::signal(SIGXFSZ, [](int) {});
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDONLY); // It takes the lowest free number, and refuses writes.
        }
    }
}

void print(std::string_view text) {
    unwritten += text;
    if (unwritten.size() >= flush_size) {
        flush_output();
    }
}

void print_line(std::string_view text) {
    unwritten += text;
    print("\n");
}

void flush_output() try {
    static const bool shares_terminal = isatty(STDOUT_FILENO) == 1;
    const std::lock_guard lock(status_mutex);
    if (shares_terminal) {
        wipe_status_line();
        is_output_flowing = true;
    }
    write_all(STDOUT_FILENO, std::exchange(unwritten, {}));
} catch (const std::system_error& failure) {
    throw OutputError(failure.code(), "cannot write the output");
}

std::optional<TerminalSize> terminal_size() {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) {
        return std::nullopt;
    }
    if (size.ws_col == 0 || size.ws_row == 0) { // A serial line reports no size.
        return TerminalSize{80, 24};
    }
    constexpr std::size_t most = 1000; // Curses keeps three copies of every cell.
    return TerminalSize{std::min<std::size_t>(size.ws_col, most),
                        std::min<std::size_t>(size.ws_row, most)};
}

void allow_status_line() {
    is_output_flowing = false;
}

void show_status_line(std::string_view text, std::size_t columns) {
    if (const std::unique_lock lock(status_mutex, std::try_to_lock); lock && !is_output_flowing) {
        std::fputs(std::string("\r").append(text).c_str(), stderr);
        columns_shown = columns;
    }
}

void wipe_status_line() {
    const std::lock_guard lock(status_mutex);
    if (const std::size_t columns = std::exchange(columns_shown, 0); columns > 0) {
        std::fputs(("\r" + std::string(columns, ' ') + "\r").c_str(), stderr);
    }
}

} // namespace hangman::os
