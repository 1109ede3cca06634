#include "ui/screen/words_screen.hpp"

#include "hangman/messages/menu.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/identity.hpp"
#include "ui/screen/page_layout.hpp"

#include <algorithm>

namespace hangman::ui {
namespace {

std::size_t row_of(const app::WordsCursor& cursor, const words::Browser& rows) {
    return std::min(cursor.row, std::max<std::size_t>(rows.size(), 1) - 1);
}

words::Entry entry_at(const app::WordsCursor& cursor, const words::Browser& rows) {
    return rows.size() > 0 ? rows.at(row_of(cursor, rows)) : words::Entry{};
}

Line draw_entry(const words::Entry& entry, bool is_current, std::size_t columns) {
    Line line(is_current ? "> " : "  ", bold);
    const Weight weight = is_current ? Weight::reverse : Weight::bold;
    if (entry.word.empty()) {
        return line.add("[" + entry.section + "]", {Colour::cyan, weight});
    }
    line.add(entry.section.empty() ? "" : "  ").add(entry.word, {Colour::plain, weight});
    return entry.clue.empty()
               ? line
               : line.add("  ").pad_to(std::min<std::size_t>(columns * 2 / 5, 24)).add(entry.clue);
}

/// Returns the newest notes, or else the whole of an entry that its row cuts short.
Lines draw_details(const words::Entry& entry, app::Messages notes, Size room) {
    const std::size_t most = std::max<std::size_t>(room.rows / 3, 1);
    if (!notes.empty()) {
        // If the notes don't fit, plain advice is dropped first, and then the oldest.
        while (notes.size() > 1 && wrap(lines_of(notes), room.columns).size() > most + 1) {
            notes.erase(notes.back().tone == app::Tone::plain ? notes.end() - 1 : notes.begin());
        }
        return clip(lines_of(notes), {room.columns, room.rows * 2 / 3});
    }
    if (draw_entry(entry, true, room.columns).width() <= room.columns) {
        return {};
    }
    const Line whole(entry.clue.empty() ? entry.word : entry.clue, {Colour::green});
    return clip({whole}, {room.columns, most});
}

/// Tab and the arrows to the sides go round the headings, and back by way of the first row.
std::size_t words_row_after(std::size_t row, const std::vector<std::size_t>& headings,
                            Keystroke::Kind key, std::size_t page) {
    using enum Keystroke::Kind;
    if (!headings.empty() && (key == tab || key == right)) {
        const auto next = std::ranges::upper_bound(headings, row);
        return next != headings.end() ? *next : 0;
    }
    if (!headings.empty() && (key == back_tab || key == left)) {
        const auto next = std::ranges::lower_bound(headings, row);
        return next != headings.begin() ? next[-1] : row > 0 ? 0 : headings.back();
    }
    return row_after(row, key, page);
}

/// Searches one slice, and moves the cursor to its target if that is among the new rows.
void search_on(words::Browser& rows, app::WordsCursor& cursor, text::Casing casing) {
    const std::size_t first_new = rows.size();
    rows.search_more();
    for (std::size_t row = first_new; cursor.target && row < rows.size(); ++row) {
        const words::Entry entry = rows.at(row);
        const std::string& section = cursor.target->section;
        if (entry.word == cursor.target->word &&
            (section.empty() || text::is_same_entry(entry.section, section, casing))) {
            cursor.row = row;
            cursor.target.reset();
        }
    }
}

} // namespace

Frame words_frame(Size screen, const std::string& title, const words::Browser& rows,
                  app::WordsCursor& cursor, const app::Messages& notes) {
    const Size room = body_size(screen);
    Lines body{field_line(messages::search(), cursor.pattern, room.columns)};
    const Point typing{0, body.front().width()};
    Lines details = draw_details(entry_at(cursor, rows), notes, room);
    if (room.rows >= 16) {
        body.emplace_back();
        details.insert(details.begin(), Line());
    }
    const std::size_t window = room.rows - std::min(room.rows - 1, body.size() + details.size());
    const std::size_t current = row_of(cursor, rows);
    cursor.top = std::clamp(std::min(cursor.top, rows.size() - std::min(rows.size(), window)),
                            current - std::min(current, window - 1), current);
    const std::size_t first = body.size();
    for (std::size_t row = cursor.top; row < std::min(cursor.top + window, rows.size()); ++row) {
        body.push_back(draw_entry(rows.at(row), row == current, room.columns));
    }
    if (rows.size() == 0 && rows.is_done()) {
        const Line why(cursor.pattern.empty() ? messages::empty_list() : messages::no_match());
        append(body, clip({why}, {room.columns, window}));
    }
    body.resize(first + window);
    append(body, details);
    body.resize(room.rows);

    std::vector<KeyHint> hints{{messages::key_add()},
                               {messages::key_remove()},
                               {messages::key_actions()},
                               {messages::key_undo()},
                               {messages::key_back()}};
    hints.erase(hints.begin(), cursor.is_read_only ? hints.end() - 1 : hints.begin());
    if (!rows.headings().empty()) {
        hints.insert(hints.end() - 1, {messages::key_section()});
    }
    const std::string count =
        rows.is_done() ? messages::entries(rows.entry_count()) : messages::searching();
    return make_frame(screen, {title, count, hints}, body, typing);
}

std::pair<Keystroke::Kind, words::Entry>
run_words_screen(Terminal& terminal, const std::string& title, const words::WordList& list,
                 app::WordsCursor& cursor, app::Messages notes) {
    using enum Keystroke::Kind;
    std::optional<words::Browser> rows(std::in_place, list, cursor.pattern);
    for (std::size_t page = 1;;) {
        search_on(*rows, cursor, list.casing());
        const auto paint = [&](Size size) {
            page = body_size(size).rows - 4;
            return words_frame(size, title, *rows, cursor, notes);
        };
        // While the search goes on, it only looks for a key and does not wait for one.
        const Keystroke key = terminal.read_key(
            paint, rows->is_done() ? Terminal::Timeout() : std::chrono::milliseconds(0));
        if (key.kind == timeout) {
            continue;
        }
        notes.clear();
        cursor.target.reset();
        cursor.row = row_of(cursor, *rows);
        if (key.kind == escape ||
            (!cursor.is_read_only && key.is_any_of({enter, insert, erase, restore}))) {
            return {key.kind, entry_at(cursor, *rows)};
        }
        if (type_into(cursor.pattern, key)) {
            cursor = {.pattern = cursor.pattern, .is_read_only = cursor.is_read_only};
            rows.emplace(list, cursor.pattern);
            // The first row is a heading if the list has sections, and a search is for an entry.
            cursor.row = !cursor.pattern.empty() && list.top_size() == 0 ? 1 : 0;
        } else {
            cursor.row = words_row_after(cursor.row, rows->headings(), key.kind, page);
        }
    }
}

} // namespace hangman::ui
