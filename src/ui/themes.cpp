#include "hangman/ui/theme.hpp"

#include <array>

// A line a theme. themes/NAME.cpp defines NAME_theme.
#define HANGMAN_THEMES(THEME)                                                                      \
    THEME(gallows)                                                                                 \
    THEME(flowers)                                                                                 \
    THEME(snowman)

#define HANGMAN_DECLARE_THEME(name) extern const Theme name##_theme;
#define HANGMAN_LIST_THEME(name) &name##_theme,

namespace hangman::ui {

HANGMAN_THEMES(HANGMAN_DECLARE_THEME)

std::span<const Theme* const> themes() {
    static constexpr std::array all{HANGMAN_THEMES(HANGMAN_LIST_THEME)};
    return all;
}

} // namespace hangman::ui
