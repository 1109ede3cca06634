#include "hangman/os/keyboard.hpp"

#include "hangman/os/signals.hpp"

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace hangman::os {
namespace {

termios echoing{}; // The terminal's settings from before the echo was turned off.

void set_if_foreground(const termios& settings) {
    if (is_foreground()) {
        tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    }
}

/// This also handles SIGCONT, as a shell turns the echo on while a job is stopped and leaves it on.
void hide_typing(int /*number*/) {
    const int saved = errno;
    termios hidden = echoing;
    hidden.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    wait_for_foreground();
    set_if_foreground(hidden);
    errno = saved;
}

void echo_and_stop(int number) {
    const int saved = errno;
    tcsetattr(STDIN_FILENO, TCSANOW, &echoing);
    suspend();
    hide_typing(number); // No SIGCONT comes if there was no shell to stop for.
    errno = saved;
}

} // namespace

InputEvent read_input(std::string& bytes, std::optional<std::chrono::milliseconds> timeout) {
    while (!is_stopping()) {
        std::array<pollfd, 2> sources{{{caught_signals(), POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}}};
        const int ready =
            poll(sources.data(), 2, timeout ? static_cast<int>(timeout->count()) : -1);
        if (ready == 0) {
            return InputEvent::timeout;
        }
        std::array<char, 4096> chunk{};
        if (ready > 0 && sources[0].revents != 0) {
            if (read(caught_signals(), chunk.data(), 1) == 1 && !is_stopping()) {
                return chunk[0] == SIGTSTP ? InputEvent::suspend : InputEvent::resized;
            }
            continue;
        }
        const ssize_t count = ready < 0 ? -1 : read(STDIN_FILENO, chunk.data(), chunk.size());
        if (count > 0) {
            bytes.append(chunk.data(), static_cast<std::size_t>(count));
            return InputEvent::input;
        }
        if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
            break;
        }
    }
    return InputEvent::ended;
}

void drop_typed_ahead() {
    if (is_foreground()) {
        tcflush(STDIN_FILENO, TCIFLUSH);
    }
}

bool is_interactive() {
    return isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1;
}

std::optional<ScopeExit> turn_echo_off() {
    if (tcgetattr(STDIN_FILENO, &echoing) != 0) {
        return std::nullopt;
    }
    set_handler(SIGTSTP, echo_and_stop);
    set_handler(SIGCONT, hide_typing);
    hide_typing(0);
    return std::make_optional<ScopeExit>([] {
        set_handler(SIGTSTP, SIG_DFL);
        set_handler(SIGCONT, SIG_DFL);
        set_if_foreground(echoing);
    });
}

} // namespace hangman::os
