#include "hangman/app/mode.hpp"

#include <array>

namespace hangman::app {

// Each is defined in its own file under modes/.
extern const ModeInfo classic_mode, practice_mode, daily_mode, host_mode;

std::span<const ModeInfo> modes() {
    static const std::array all{classic_mode, practice_mode, daily_mode, host_mode};
    return all;
}

} // namespace hangman::app
