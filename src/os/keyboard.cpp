#include "hangman/os/keyboard.hpp"

#include "hangman/os/file.hpp"

#include <fcntl.h>
#include <poll.h>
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
    action.sa_handler = note_signal;
    action.sa_flags = 0;
    sigaction(number, &action, nullptr);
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

EchoOff::EchoOff() {
    if (termios settings{}; tcgetattr(STDIN_FILENO, &settings) == 0) {
        before_ = settings;
        settings.c_lflag &= ~static_cast<tcflag_t>(ECHO);
        tcsetattr(STDIN_FILENO, TCSANOW, &settings);
    }
}

EchoOff::~EchoOff() {
    if (before_) {
        tcsetattr(STDIN_FILENO, TCSANOW, &*before_);
    }
}

} // namespace hangman::os
