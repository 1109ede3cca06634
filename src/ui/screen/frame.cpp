#include "ui/screen/frame.hpp"

#include "hangman/messages/menu.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/utf8.hpp"

#include <algorithm>
#include <array>

namespace hangman::ui {
namespace {

constexpr Size smallest_screen{24, 8};
constexpr Size largest_body{198, 48};

Line title_bar(const FrameLabels& labels, std::size_t columns) {
    constexpr std::size_t shortest_title = 8;
    const std::string status =
        labels.status.empty() ? "" : text::shorten(" " + labels.status + " ", columns);
    const std::size_t room = columns - text::width(status);
    const std::string title =
        room < shortest_title ? "" : text::shorten(text::printable(" " + labels.title), room);
    return Line(text::pad(title, room) + status, {Colour::plain, Weight::reverse});
}

Line footer(std::vector<KeyHint> hints, std::size_t columns) {
    for (;; hints.erase(hints.end() - 2)) {
        Line line;
        for (const auto& [text, click, item] : hints) {
            const std::size_t colon = text.find(':');
            line.add(line.width() == 0 ? " " : "  ")
                .add(text.substr(0, colon), accent, {click, item})
                .add(text.substr(colon + 1), {}, {click, item});
        }
        if (line.width() <= columns || hints.size() < 2) {
            return line;
        }
    }
}

} // namespace

Keystroke clicked(const Frame& frame, Point place) {
    using enum Keystroke::Kind;
    // These are in the order of Button::Kind. The character is the `?` that asks for a hint.
    constexpr std::array keys{other, item, enter, escape, character, help};
    const Line row = place.row < frame.rows.size() ? frame.rows[place.row] : Line();
    for (std::size_t end = 0; const Span& span : row.spans()) {
        end += text::width(span.text);
        if (place.column < end) {
            const Keystroke::Kind key = keys.at(static_cast<std::size_t>(span.button.kind));
            return {.kind = key, .text = key == character ? "?" : "", .item = span.button.item};
        }
    }
    return {other};
}

Size body_size(Size screen) {
    const Size usable{std::max(screen.columns, smallest_screen.columns),
                      std::max(screen.rows, smallest_screen.rows)};
    const std::size_t margins = usable.columns > 40 ? 2 : 0;
    return {std::min(usable.columns - margins, largest_body.columns),
            std::min(usable.rows - 2, largest_body.rows)};
}

Frame make_frame(Size screen, const FrameLabels& labels, const Lines& body,
                 std::optional<Point> cursor) {
    const Size room = body_size(screen);
    if (screen.columns < smallest_screen.columns || screen.rows < smallest_screen.rows ||
        body.size() > room.rows) {
        const Lines message{Line(messages::too_small(), bold), Line(messages::enlarge())};
        return {.rows = clip(message, screen), .is_too_small = true};
    }
    const Point corner{(screen.rows - body.size()) / 2, (screen.columns - room.columns) / 2};
    Frame frame{Lines(screen.rows)};
    frame.rows.front() = title_bar(labels, screen.columns);
    frame.rows.back() = footer(labels.hints, screen.columns);
    for (std::size_t row = 0; row < body.size(); ++row) {
        frame.rows[corner.row + row].pad_to(corner.column).add(shorten(body[row], room.columns));
    }
    if (cursor) {
        frame.cursor = {corner.row + cursor->row, corner.column + cursor->column};
    }
    return frame;
}

Line field_line(std::string_view prompt, std::string_view typed, std::size_t columns) {
    constexpr std::size_t least_room = 8;
    Line line = shorten(Line(prompt, accent), columns - least_room).add(" ");
    for (std::size_t width = text::width(typed); line.width() + width >= columns;) {
        width -= text::width(text::next_char(typed));
    }
    return line.add(typed, bold);
}

Lines window_of(const Lines& lines, std::size_t top, std::size_t rows) {
    const auto begin = lines.begin() + static_cast<std::ptrdiff_t>(top);
    return {begin, begin + static_cast<std::ptrdiff_t>(std::min(rows, lines.size() - top))};
}

std::string rows_shown(std::size_t top, std::size_t window, std::size_t rows) {
    return rows <= window ? ""
                          : messages::rows_shown({{"first", messages::grouped(top + 1)},
                                                  {"last", messages::grouped(top + window)},
                                                  {"total", messages::grouped(rows)}});
}

Line with_dots(Line line, std::size_t columns) {
    return shorten(line.add("..."), columns);
}

Lines clip(const Lines& text, Size room) {
    Lines lines = wrap(text, room.columns);
    if (lines.size() > room.rows && room.rows > 0) {
        lines[room.rows - 1] = with_dots(lines[room.rows - 1], room.columns);
    }
    lines.resize(std::min(lines.size(), room.rows));
    return lines;
}

} // namespace hangman::ui
