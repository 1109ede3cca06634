#pragma once

#include "hangman/messages/text.hpp"
#include "hangman/os/output.hpp"
#include "hangman/ui/styled.hpp"

#include <optional>
#include <string>
#include <vector>

// What every full screen has: a title bar, a body, and a footer with the keys.
namespace hangman::ui {

using Size = os::TerminalSize;

struct Point {
    std::size_t row;
    std::size_t column;
};

struct Frame {
    Lines rows;
    std::optional<Point> cursor;
    bool is_too_small = false;
};

/// A key and what it does, as "Esc: leave".
using KeyHint = messages::Text;

struct FrameLabels {
    std::string title;
    std::string status;         ///< On the right of the title bar, if it fits.
    std::vector<KeyHint> hints; ///< If they don't all fit, the last stays and those before it go.
};

/// Returns the room that a body has on a screen of this size.
Size body_size(Size screen);

/// Puts the body in the middle of the screen. `cursor` is within the body. A body that doesn't fit
/// gives a screen that says so.
Frame make_frame(Size screen, const FrameLabels& labels, const Lines& body,
                 std::optional<Point> cursor = {});

/// Draws a prompt and the end of what is typed, in one row.
Line field_line(std::string_view prompt, std::string_view typed, std::size_t columns);

/// Keeps at most `rows` of them. If any were dropped, the last ends in `...`.
Lines clip(Lines lines, std::size_t rows, std::size_t columns);

} // namespace hangman::ui
