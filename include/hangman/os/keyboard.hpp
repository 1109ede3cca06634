#pragma once

#include "hangman/os/scope_exit.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

// These read standard input, and report the signals that come while it is awaited.
namespace hangman::os {

enum class InputEvent : std::uint8_t { input, ended, timeout, resized, suspend };

/// Blocks until something happens. If it returns `input`, it has appended to `bytes`.
InputEvent read_input(std::string& bytes, std::optional<std::chrono::milliseconds> timeout = {});

/// Drops what has been typed and not yet read.
void drop_typed_ahead();

/// Returns whether both standard input and output are a terminal.
bool is_interactive();

/// Hides what is typed for as long as the result lasts, if standard input is a terminal. That holds
/// through Ctrl-Z and `fg`. There may be only one result at a time.
[[nodiscard]] std::optional<ScopeExit> turn_echo_off();

} // namespace hangman::os
