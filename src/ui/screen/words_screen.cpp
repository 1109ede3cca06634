#include "ui/screen/words_screen.hpp"

#include "hangman/messages/menu.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/identity.hpp"
#include "ui/screen/text_field.hpp"

#include <algorithm>
#include <array>

namespace hangman::ui {
namespace {

std::size_t row_of(const app::WordsCursor& cursor, const words::Browser& rows) {
    return std::min(cursor.row, std::max<std::size_t>(rows.size(), 1) - 1);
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
Lines draw_details(const WordsView& view, Size room) {
    const std::size_t most = std::max<std::size_t>(room.rows / 3, 1);
    if (!view.notes.empty()) {
        // If the notes don't fit, plain advice is dropped first, and then the oldest.
        app::Messages notes = view.notes;
        while (notes.size() > 1 && wrap(lines_of(notes), room.columns).size() > most + 1) {
            notes.erase(notes.back().tone == app::Tone::plain ? notes.end() - 1 : notes.begin());
        }
        return clip(wrap(lines_of(notes), room.columns), room.rows * 2 / 3, room.columns);
    }
    const words::Entry entry =
        view.rows.size() > 0 ? view.rows.at(row_of(view.cursor, view.rows)) : words::Entry{};
    if (draw_entry(entry, true, room.columns).width() <= room.columns) {
        return {};
    }
    return clip(
        wrap({Line(entry.clue.empty() ? entry.word : entry.clue, {Colour::green})}, room.columns),
        most, room.columns);
}

std::size_t row_after_key(std::size_t row, const words::Browser& rows, Keystroke::Kind key,
                          std::size_t page) {
    using enum Keystroke::Kind;
    const std::vector<std::size_t>& headings = rows.headings();
    switch (key) {
    case up: return row - std::min<std::size_t>(row, 1);
    case down: return row + 1;
    case page_up: return row - std::min(row, page);
    case page_down: return row + page;
    case home: return 0;
    case end: return SIZE_MAX;
    case tab:
    case right: {
        const auto next = std::ranges::upper_bound(headings, row);
        return next != headings.end() ? *next : headings.empty() ? row : 0;
    }
    case back_tab:
    case left: {
        const auto next = std::ranges::lower_bound(headings, row);
        return next != headings.begin() ? next[-1]
               : headings.empty()       ? row
               : row > 0                ? 0
                                        : headings.back();
    }
    default: return row;
    }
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

Frame words_frame(Size screen, const WordsView& view, std::size_t& top) {
    const Size room = body_size(screen);
    const words::Browser& rows = view.rows;
    Lines body{field_line(messages::search(), view.cursor.pattern, room.columns)};
    const Point typing{0, body.front().width()};
    Lines details = draw_details(view, room);
    if (room.rows >= 16) {
        body.emplace_back();
        details.insert(details.begin(), Line());
    }
    const std::size_t window = room.rows - std::min(room.rows - 1, body.size() + details.size());
    const std::size_t current = row_of(view.cursor, rows);
    top = std::clamp(std::min(top, rows.size() - std::min(rows.size(), window)),
                     current - std::min(current, window - 1), current);
    const std::size_t first = body.size();
    for (std::size_t row = top; row < std::min(top + window, rows.size()); ++row) {
        body.push_back(draw_entry(rows.at(row), row == current, room.columns));
    }
    if (rows.size() == 0 && rows.is_done()) {
        append(body, clip(wrap({Line(view.cursor.pattern.empty() ? messages::empty_list()
                                                                 : messages::no_match())},
                               room.columns),
                          window, room.columns));
    }
    body.resize(first + window);
    append(body, details);
    body.resize(room.rows);

    std::vector<KeyHint> hints{{messages::key_add()},
                               {messages::key_remove()},
                               {messages::key_actions()},
                               {messages::key_undo()},
                               {messages::key_back()}};
    hints.erase(hints.begin(), view.cursor.is_read_only ? hints.end() - 1 : hints.begin());
    if (!rows.headings().empty()) {
        hints.insert(hints.end() - 1, {messages::key_section()});
    }
    const std::string count =
        rows.is_done() ? messages::entries(rows.entry_count()) : messages::searching();
    return make_frame(screen, {view.title, count, hints}, body, typing);
}

std::pair<Keystroke::Kind, words::Entry>
run_words_screen(Terminal& terminal, const std::string& title, const words::WordList& list,
                 app::WordsCursor& cursor, app::Messages notes) {
    std::optional<words::Browser> rows(std::in_place, list, cursor.pattern);
    for (std::size_t page = 1;;) {
        search_on(*rows, cursor, list.casing());
        const auto paint = [&](Size size) {
            page = body_size(size).rows - 4;
            return words_frame(size, {title, *rows, cursor, notes}, cursor.top);
        };
        // While the search goes on, it only looks for a key and does not wait for one.
        const Keystroke key = terminal.read_key(
            paint, rows->is_done() ? Terminal::Timeout() : std::chrono::milliseconds(0));
        if (key.kind == Keystroke::Kind::timeout) {
            continue;
        }
        notes.clear();
        cursor.target.reset();
        cursor.row = row_of(cursor, *rows);
        using enum Keystroke::Kind;
        if (key.kind == escape ||
            (!cursor.is_read_only &&
             std::ranges::count(std::array{enter, insert, erase, restore}, key.kind) > 0)) {
            return {key.kind, rows->size() > 0 ? rows->at(cursor.row) : words::Entry{}};
        }
        if (TextField field{cursor.pattern}; field.type(key)) {
            cursor = {.pattern = field.text(), .is_read_only = cursor.is_read_only};
            rows.emplace(list, cursor.pattern);
            // The first row is a heading if the list has sections, and a search is for an entry.
            cursor.row = !cursor.pattern.empty() && list.top_size() == 0 ? 1 : 0;
        } else {
            cursor.row = row_after_key(cursor.row, *rows, key.kind, page);
        }
    }
}

} // namespace hangman::ui
