#pragma once

#include "hangman/app/frontend.hpp"
#include "ui/screen/frame.hpp"
#include "ui/screen/text_field.hpp"

#include <algorithm>

// The full screens that ask for a line, or show a text.
namespace hangman::ui {

Frame question_frame(Size screen, const std::string& question, const TextField& typed,
                     const app::Messages& notes);

/// Returns the row to which a key moves, which may be past the last. Most keys leave it as it is.
std::size_t row_after(std::size_t row, Keystroke::Kind key, std::size_t page);

/// Which rows of a long page are showing.
struct Scroll {
    std::size_t top = 0;
    std::size_t window = 1;

    void move(Keystroke::Kind key) { top = row_after(top, key, window); }
    /// Keeps a window of `shown` rows within the page, and gives its first row.
    std::size_t fit(std::size_t rows, std::size_t shown) {
        window = shown;
        return top = std::min(top, rows - std::min(rows, window));
    }
};

/// `click` is the button of the footer's way back.
Frame page_frame(Size screen, const std::string& title, const Lines& text, Scroll& scroll,
                 Button::Kind click);

} // namespace hangman::ui
