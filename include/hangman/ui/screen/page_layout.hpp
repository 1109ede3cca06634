#pragma once

#include "hangman/app/frontend.hpp"
#include "hangman/ui/screen/frame.hpp"
#include "hangman/ui/screen/text_field.hpp"

// The full screens other than the game.
namespace hangman::ui {

/// `picture` shows beside the items if there is room.
Frame menu_frame(Size screen, const app::Menu& menu, const Lines& picture,
                 const app::Messages& notes);

Frame question_frame(Size screen, const std::string& question, const TextField& typed,
                     const app::Messages& notes);

/// Which rows of a long page are showing.
class Scroll {
public:
    /// Ignores keys that don't move.
    void move(Keystroke::Kind key);
    /// Keeps the window within the page, and gives its first row.
    std::size_t fit(std::size_t rows, std::size_t window);

private:
    std::size_t top_ = 0;
    std::size_t window_ = 1;
};

Frame page_frame(Size screen, const std::string& title, const Lines& text, Scroll& scroll);

} // namespace hangman::ui
