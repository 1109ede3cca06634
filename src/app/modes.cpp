#include "hangman/app/mode.hpp"

#include <array>

// A line a mode. modes/NAME.cpp defines NAME_mode.
#define HANGMAN_MODES(MODE)                                                                        \
    MODE(classic)                                                                                  \
    MODE(practice)                                                                                 \
    MODE(daily)                                                                                    \
    MODE(host)                                                                                     \
    MODE(evil)                                                                                     \
    MODE(reverse)

#define HANGMAN_DECLARE_MODE(name) extern const ModeInfo name##_mode;
#define HANGMAN_LIST_MODE(name) name##_mode,

namespace hangman::app {

HANGMAN_MODES(HANGMAN_DECLARE_MODE)

std::span<const ModeInfo> modes() {
    static const std::array all{HANGMAN_MODES(HANGMAN_LIST_MODE)};
    return all;
}

} // namespace hangman::app
