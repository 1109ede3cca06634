#include "hangman/ui/theme.hpp"

#include <array>

namespace hangman::ui {

// Each is defined in the file of its name in themes/.
extern const Theme gallows_theme, flowers_theme, snowman_theme;

std::span<const Theme* const> themes() {
    static constexpr std::array all{&gallows_theme, &flowers_theme, &snowman_theme};
    return all;
}

} // namespace hangman::ui
