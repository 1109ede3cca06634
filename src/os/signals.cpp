#include "hangman/os/signals.hpp"

#include "hangman/os/file.hpp"

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <tuple>

namespace hangman::os {
namespace {

std::atomic<int> stop_signal = 0;
// The handler writes each signal's number here, so that poll can't miss one.
std::array<int, 2> signal_pipe{-1, -1};

std::atomic<int> interruptible_scopes = 0;
std::optional<termios> first_settings;
std::array<char, 256> screen_reset;
std::atomic<std::size_t> screen_reset_size = 0;

/// Runs once a second after a stop signal, until the process has ended.
void end_if_interruptible(int /*number*/) {
    if (interruptible_scopes == 0) {
        alarm(1);
        return;
    }
    if (first_settings && is_foreground()) {
        std::ignore = write(STDOUT_FILENO, screen_reset.data(), screen_reset_size);
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &*first_settings);
        std::ignore = write(STDERR_FILENO, "\n", 1);
    }
    pass_on_stop_signal();
    _exit(0);
}

void note_signal(int number) {
    const int saved = errno;
    if (number != SIGWINCH && number != SIGTSTP && number != SIGCONT && stop_signal == 0) {
        stop_signal = number;
        // A job that is killed in the background must not stop again on its way out.
        set_handler(SIGTTOU, SIG_IGN);
        set_handler(SIGALRM, end_if_interruptible);
        alarm(1);
    }
    const auto byte = static_cast<char>(number);
    std::ignore = write(signal_pipe[1], &byte, 1);
    errno = saved;
}

void catch_signals(std::initializer_list<int> numbers) {
    if (signal_pipe[0] < 0) {
        checked(pipe(signal_pipe.data()));
    }
    fcntl(signal_pipe[1], F_SETFL, O_NONBLOCK);
    for (const int number : numbers) {
        // A hang-up that is ignored, as under nohup, stays ignored.
        if (number != SIGHUP || set_handler(SIGHUP, SIG_IGN) != SIG_IGN) {
            set_handler(number, note_signal);
        }
    }
}

/// Lets the signal take its default course, even from within a handler, and then handles it as
/// before.
void raise_uncaught(int number) {
    const SignalHandler before = set_handler(number, SIG_DFL);
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
    std::raise(number);
    set_handler(number, before);
}

} // namespace

SignalHandler set_handler(int number, SignalHandler handler) {
    struct sigaction action {};
    action.sa_handler = handler;
    if (handler == note_signal) {
        // After `kill %1`, the stop signal must be noted before SIGCONT is acted on.
        sigfillset(&action.sa_mask);
    }
    struct sigaction before {};
    sigaction(number, &action, &before);
    return before.sa_handler;
}

void catch_stop_signals() {
    if (termios settings{}; tcgetattr(STDIN_FILENO, &settings) == 0) {
        first_settings = settings;
    }
    catch_signals({SIGINT, SIGTERM, SIGHUP, SIGQUIT});
}

void catch_screen_signals() {
    catch_signals({SIGWINCH, SIGTSTP, SIGCONT});
}

int caught_signals() {
    return signal_pipe[0];
}

bool is_stopping() {
    return stop_signal != 0;
}

void pass_on_stop_signal() {
    if (stop_signal != 0 && stop_signal != SIGINT) {
        raise_uncaught(stop_signal);
    }
}

void suspend() {
    raise_uncaught(SIGTSTP);
    wait_for_foreground();
}

void wait_for_foreground() {
    // The system stops a background job that calls tcdrain.
    while (!is_stopping() && !is_foreground() && tcdrain(STDIN_FILENO) != 0 && errno == EINTR) {
    }
}

bool is_foreground() {
    const pid_t owner = tcgetpgrp(STDIN_FILENO);
    return owner < 0 || owner == getpgrp();
}

ScopeExit interruptible_scope() {
    ++interruptible_scopes;
    return ScopeExit([] { --interruptible_scopes; });
}

void set_screen_reset(std::string_view bytes) {
    screen_reset_size = 0;
    screen_reset_size = bytes.copy(screen_reset.data(), screen_reset.size());
}

} // namespace hangman::os
