#pragma once

#include <cstdint>
#include <string_view>

// Warnings, errors and `-v` logs, on stderr. A message may hold users' text: nothing in it but a
// line break reaches the terminal as a control.
namespace hangman::log {

enum class Level : std::uint8_t { quiet, normal, verbose };

void set_level(Level level);
Level level();
/// False under `--quiet` and during a Hold.
bool wants_progress();

void debug(std::string_view message);
void warn(std::string_view message);
void error(std::string_view message);

/// Keeps messages back while it lives, so that they don't land on a full screen.
class Hold {
public:
    Hold();
    Hold(const Hold&) = delete;
    Hold& operator=(const Hold&) = delete;
    ~Hold();
};

} // namespace hangman::log
