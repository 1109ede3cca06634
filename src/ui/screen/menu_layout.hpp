#pragma once

#include "hangman/app/frontend.hpp"
#include "ui/screen/frame.hpp"

namespace hangman::ui {

/// `picture` shows beside the items if there is room. The top menu has its title drawn over them.
Frame menu_frame(Size screen, const app::Menu& menu, const Lines& picture,
                 const app::Messages& notes, const Appearance& appearance);

} // namespace hangman::ui
