#pragma once

#include "hangman/os/scope_exit.hpp"

#include <cstdint>
#include <string>
#include <string_view>

// Warnings, errors and the lines of `-v` go to stderr. A message may hold users' text: every
// control character in it is escaped, except a line break.
namespace hangman::log {

enum class Level : std::uint8_t { quiet, normal, verbose };

void set_level(Level level);
Level level();
/// Returns whether messages are being deferred, as they are while a full screen is showing.
bool is_deferring();

void debug(std::string_view message);
void warn(std::string_view message);
/// Warns only the first time, for trouble that is met again at each round or each menu.
void warn_once(const std::string& message);
void error(std::string_view message);

/// Holds messages back until the end of the scope, so that they don't land on the full screen.
[[nodiscard]] os::ScopeExit defer_messages();

} // namespace hangman::log
