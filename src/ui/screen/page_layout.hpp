#pragma once

#include "hangman/app/frontend.hpp"
#include "ui/screen/frame.hpp"
#include "ui/screen/text_field.hpp"

// The full screens that ask for a line, or show a text.
namespace hangman::ui {

Frame question_frame(Size screen, const std::string& question, const TextField& typed,
                     const app::Messages& notes);

/// Which rows of a long page are showing.
class Scroll {
public:
    /// Ignores keys that don't move.
    void move(Keystroke::Kind key);
    void move_to(std::size_t top) { top_ = top; }
    /// Keeps the window within the page, and gives its first row.
    std::size_t fit(std::size_t rows, std::size_t window);

private:
    std::size_t top_ = 0;
    std::size_t window_ = 1;
};

/// A page to copy from has no button, so that the mouse can select its text.
enum class PageUse : std::uint8_t { reading, copying };

Frame page_frame(Size screen, const std::string& title, const Lines& text, Scroll& scroll,
                 PageUse use = PageUse::reading);

} // namespace hangman::ui
