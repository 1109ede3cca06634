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
    body = side_by_side({}, body, indent);
    return make_frame(screen,
                      {text::upper(messages::home_title()),
                       "",
                       {{messages::key_done()}, {messages::key_cancel()}}},
                      body, cursor);
}

void Scroll::move(Keystroke::Kind key) {
    using enum Keystroke::Kind;
    constexpr std::size_t far = std::size_t{1} << 30;
    const std::size_t step = key == up || key == down    ? 1
                             : key == home || key == end ? far
                                                         : window_;
    if (key == up || key == page_up || key == home) {
        top_ -= std::min(top_, step);
    } else if (key == down || key == page_down || key == end) {
        top_ += step;
    }
}

std::size_t Scroll::fit(std::size_t rows, std::size_t window) {
    window_ = window;
    return top_ = std::min(top_, rows - std::min(rows, window));
}

Frame page_frame(Size screen, const std::string& title, const Lines& text, Scroll& scroll,
                 PageUse use) {
    const Size room = body_size(screen);
    const Lines lines = centre(wrap(text, std::min<std::size_t>(room.columns, 72)), room.columns);
    const std::size_t top = scroll.fit(lines.size(), room.rows);
    FrameLabels labels{text::upper(title),
                       rows_shown(top, room.rows, lines.size()),
                       {{messages::key_go_back(),
                         use == PageUse::reading ? Button::Kind::enter : Button::Kind::none}}};
    if (lines.size() > room.rows) {
        labels.hints.insert(labels.hints.begin(), {messages::key_scroll()});
    }
    return make_frame(screen, labels, window_of(lines, top, room.rows));
}

} // namespace hangman::ui
