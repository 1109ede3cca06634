#include "hangman/os/keyboard.hpp"

#include "hangman/os/file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace hangman::os {
namespace {

volatile std::sig_atomic_t stop_signal = 0;
// The handler writes each signal's number here, so that poll can't miss one.
std::array<int, 2> signal_pipe{-1, -1};

void note_signal(int number) {
    const int saved = errno;
    if (number != SIGWINCH && number != SIGTSTP && number != SIGCONT && stop_signal == 0) {
        stop_signal = number;
    }
    const auto byte = static_cast<char>(number);
    [[maybe_unused]] const ssize_t written = write(signal_pipe[1], &byte, 1);
    errno = saved;
}

void set_handler(int number, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    sigaction(number, &action, nullptr);
}

void catch_signal(int number) {
    if (signal_pipe[0] < 0) {
        if (pipe(signal_pipe.data()) != 0) {
            throw_errno();
        }
        fcntl(signal_pipe[1], F_SETFL, O_NONBLOCK);
    }
    struct sigaction action {};
    sigaction(number, nullptr, &action);
    if (action.sa_handler == SIG_IGN && number == SIGHUP) { // As under nohup.
        return;
    }
    set_handler(number, note_signal);
}

termios echoing{}; // The terminal's settings from before an EchoOff.

/// A shell turns the echo on while a job is stopped, and does not turn it off again.
void hide_typing(int /*number*/) {
    const int saved = errno;
    termios hidden = echoing;
    hidden.c_lflag &= ~static_cast<tcflag_t>(ECHO);
    tcsetattr(STDIN_FILENO, TCSANOW, &hidden);
    errno = saved;
}

void echo_and_stop(int number) {
    const int saved = errno;
    tcsetattr(STDIN_FILENO, TCSANOW, &echoing);
    set_handler(number, SIG_DFL);
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, number);
    sigprocmask(SIG_UNBLOCK, &blocked, nullptr);
    std::raise(number);
    set_handler(number, echo_and_stop);
    hide_typing(number); // No SIGCONT comes if there was no shell to stop for.
    errno = saved;
}

} // namespace

void catch_stop_signals() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        catch_signal(number);
    }
}

void catch_screen_signals() {
    for (const int number : {SIGWINCH, SIGTSTP, SIGCONT}) {
        catch_signal(number);
    }
}

bool is_stopping() {
    return stop_signal != 0;
}

void pass_on_stop_signal() {
    if (stop_signal != 0 && stop_signal != SIGINT) {
        std::signal(stop_signal, SIG_DFL);
        std::raise(stop_signal);
    }
}

void suspend() {
    std::signal(SIGTSTP, SIG_DFL);
    std::raise(SIGTSTP);
    catch_signal(SIGTSTP);
}

InputEvent read_input(std::string& bytes, std::optional<std::chrono::milliseconds> timeout) {
    while (!is_stopping()) {
        std::array<pollfd, 2> sources{{{signal_pipe[0], POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}}};
        const int ready =
            poll(sources.data(), 2, timeout ? static_cast<int>(timeout->count()) : -1);
        if (ready == 0) {
            return InputEvent::timeout;
        }
        std::array<char, 4096> chunk{};
        if (ready > 0 && sources[0].revents != 0) {
            if (read(signal_pipe[0], chunk.data(), 1) == 1 && !is_stopping()) {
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
    tcflush(STDIN_FILENO, TCIFLUSH);
}

bool is_interactive() {
    return isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1;
}

EchoOff::EchoOff() : is_terminal_(tcgetattr(STDIN_FILENO, &echoing) == 0) {
    if (is_terminal_) {
        set_handler(SIGTSTP, echo_and_stop);
        set_handler(SIGCONT, hide_typing);
        hide_typing(0);
    }
}

EchoOff::~EchoOff() {
    if (is_terminal_) {
        set_handler(SIGTSTP, SIG_DFL);
        set_handler(SIGCONT, SIG_DFL);
        tcsetattr(STDIN_FILENO, TCSANOW, &echoing);
    }
}

} // namespace hangman::os
