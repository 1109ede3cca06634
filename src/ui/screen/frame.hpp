#pragma once

#include "hangman/os/output.hpp"
#include "hangman/ui/styled.hpp"
#include "ui/screen/keys.hpp"

#include <optional>
#include <string>
#include <vector>

// Every full screen has a title bar, a body, and a footer with the keys.
namespace hangman::ui {

using Size = os::TerminalSize;

struct Frame {
    Lines rows;
    std::optional<Point> cursor;
    bool is_too_small = false;
};

/// Returns the key or the item that a click at `place` stands for.
Keystroke clicked(const Frame& frame, Point place);

/// A hint names a key and what it does, as "Esc: leave".
struct KeyHint {
    std::string text;
    Button::Kind click = Button::Kind::none;
    std::size_t item = 0; ///< The menu's item that a click chooses, if it is of that kind.
};

struct FrameLabels {
    std::string title;
    std::string status; ///< It stands on the right of the title bar, and cuts the title short.
    std::vector<KeyHint> hints; ///< If they don't all fit, the last stays and those before it go.
};

/// Returns the room that a body has on a screen of this size.
Size body_size(Size screen);

/// Says whether the screen has room for large letters.
constexpr bool is_large(Size screen) {
    return screen.columns >= 120 && screen.rows >= 40;
}

/// Puts the body in the middle of the screen. `cursor` is within the body. A body that doesn't fit
/// gives a screen that says so.
Frame make_frame(Size screen, const FrameLabels& labels, const Lines& body,
                 std::optional<Point> cursor = {});

/// Draws a prompt and the end of what is typed, in one row.
Line field_line(std::string_view prompt, std::string_view typed, std::size_t columns);

/// Returns up to `rows` of the lines, from `top` on.
Lines window_of(const Lines& lines, std::size_t top, std::size_t rows);

/// Says which of the rows such a window shows, or returns "" if it shows them all.
std::string rows_shown(std::size_t top, std::size_t window, std::size_t rows);

/// Ends the line in `...`, to show that more follows it.
Line with_dots(Line line, std::size_t columns);

/// Wraps the lines, and keeps as many as fit. If any were dropped, the last ends in `...`.
Lines clip(const Lines& text, Size room);

} // namespace hangman::ui
