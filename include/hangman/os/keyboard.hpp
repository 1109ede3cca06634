#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

// Standard input and signals, for a program that must tidy up before it ends.
namespace hangman::os {

/// From now on Ctrl-C, SIGTERM, SIGQUIT and a hang-up only end the input.
void catch_stop_signals();

/// From now on Ctrl-Z and a resize are only reported by `read_input`.
void catch_screen_signals();

/// Whether a signal has ended the input.
bool is_stopping();

/// Re-raises the signal that ended the input, as a parent expects, unless that was Ctrl-C.
void pass_on_stop_signal();

/// Stops the process as Ctrl-Z would have, and returns after `fg`.
void suspend();

enum class InputEvent : std::uint8_t { input, ended, timeout, resized, suspend };

/// Blocks until something happens. If it returns `input`, it has appended to `bytes`.
InputEvent read_input(std::string& bytes, std::optional<std::chrono::milliseconds> timeout = {});

/// Drops what has been typed and not yet read.
void drop_typed_ahead();

/// Whether both standard input and output are a terminal.
bool is_interactive();

/// Hides what is typed during its lifetime, if standard input is a terminal. That lasts through
/// Ctrl-Z and `fg`. There may be only one at a time.
class EchoOff {
public:
    EchoOff();
    EchoOff(const EchoOff&) = delete;
    EchoOff& operator=(const EchoOff&) = delete;
    ~EchoOff();

private:
    bool is_terminal_;
};

} // namespace hangman::os
