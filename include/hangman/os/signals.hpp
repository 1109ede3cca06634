#pragma once

#include "hangman/os/scope_exit.hpp"

#include <string_view>

// These catch signals, so that the program can save a round and restore the terminal first.
namespace hangman::os {

/// From now on Ctrl-C, SIGTERM, SIGQUIT and a hang-up only end the input. These are stop signals.
void catch_stop_signals();

/// From now on Ctrl-Z and a resize are only reported by `read_input`.
void catch_screen_signals();

/// Returns a pipe that yields the number of each signal caught as a byte, or -1 if none is caught.
int caught_signals();

/// Returns whether a signal has ended the input.
bool is_stopping();

/// Re-raises the signal that ended the input, as a parent expects, unless that was Ctrl-C.
void pass_on_stop_signal();

/// Stops the process as Ctrl-Z would have, and returns as `wait_for_foreground` does.
void suspend();

/// Returns once the terminal is this job's, or a stop signal has come. A handler may call it.
void wait_for_foreground();

/// Returns false if the terminal is another job's. A handler may call it.
bool is_foreground();

using SignalHandler = void (*)(int);
/// Returns the handler that it replaces. A call that the new one interrupts fails with EINTR.
SignalHandler set_handler(int number, SignalHandler handler);

/// Marks work that reads no input, and that a kill would do no harm. If such work is still going on
/// a second after a stop signal, the process puts the terminal back and ends there and then.
[[nodiscard]] ScopeExit interruptible_scope();

/// Sets the bytes that leave the full screen when interruptible work is ended.
void set_screen_reset(std::string_view bytes);

} // namespace hangman::os
