#include "ui/screen/page_layout.hpp"

#include "hangman/messages/game.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/unicode.hpp"

#include <algorithm>

namespace hangman::ui {

Frame question_frame(Size screen, const std::string& question, const TextField& typed,
                     const app::Messages& notes) {
    const Size room = body_size(screen);
    const std::size_t columns = std::min<std::size_t>(room.columns, 64);
    const Lines asked = wrap({Line(question, bold)}, columns);
    Lines body = wrap(lines_of(notes), columns);
    // If the notes don't fit, the newest stay, as they answer what was just typed.
    const std::size_t spare = room.rows - std::min(room.rows, asked.size() + 2);
    body = window_of(body, body.size() - std::min(body.size(), spare), spare);
    body.resize(body.size() + (body.empty() ? 0 : 1));
    append(body, asked);
    // Some of what follows the cursor stays in sight too.
    body.push_back(field_line(">", typed.before,
                              columns - std::min<std::size_t>(text::width(typed.after), 8)));
    const std::size_t indent = (room.columns - columns) / 2;
    const Point cursor{body.size() - 1, indent + body.back().width()};
    body.back().add(text::fit(typed.after, columns - body.back().width()), bold);
    const std::vector<KeyHint> hints{{messages::key_done()}, {messages::key_cancel()}};
    return make_frame(screen, {text::upper(messages::home_title()), "", hints},
                      side_by_side({}, body, indent), cursor);
}

std::size_t row_after(std::size_t row, Keystroke::Kind key, std::size_t page) {
    switch (key) {
    case Keystroke::Kind::up: return row - std::min<std::size_t>(row, 1);
    case Keystroke::Kind::down: return row + 1;
    case Keystroke::Kind::page_up: return row - std::min(row, page);
    case Keystroke::Kind::page_down: return row + page;
    case Keystroke::Kind::home: return 0;
    case Keystroke::Kind::end: return SIZE_MAX;
    default: return row;
    }
}

Frame page_frame(Size screen, const std::string& title, const Lines& text, Scroll& scroll,
                 Button::Kind click) {
    const Size room = body_size(screen);
    const Lines lines = centre(wrap(text, std::min<std::size_t>(room.columns, 72)), room.columns);
    const std::size_t top = scroll.fit(lines.size(), room.rows);
    FrameLabels labels{text::upper(title),
                       rows_shown(top, room.rows, lines.size()),
                       {{messages::key_go_back(), click}}};
    if (lines.size() > room.rows) {
        labels.hints.insert(labels.hints.begin(), {messages::key_scroll()});
    }
    return make_frame(screen, labels, window_of(lines, top, room.rows));
}

} // namespace hangman::ui
