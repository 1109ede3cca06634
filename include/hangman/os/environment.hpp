#pragma once

#include "hangman/os/file.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace hangman::os {

/// Nothing if it is unset or empty.
std::optional<std::string> variable(const char* name);

/// `$HANGMAN_HOME`, else `$XDG_DATA_HOME/hangman`, else `~/.local/share/hangman`. It may not exist.
Path home_folder();

/// From the system, and different each time.
std::uint64_t random_number();

/// Runs `command` through the shell, with `file` as one more argument that the shell never reads,
/// and gives its exit status.
int run_on_file(const std::string& command, const Path& file);

} // namespace hangman::os
