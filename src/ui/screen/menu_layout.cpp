#include "ui/screen/menu_layout.hpp"

#include "hangman/text/display.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/ui/theme.hpp"
#include "ui/screen/tiles.hpp"

#include <algorithm>

namespace hangman::ui {
namespace {

enum class Details : std::uint8_t { shown, left_out };

/// The last row is the way out.
Lines menu_rows(const app::Menu& menu, Details details, std::size_t columns) {
    constexpr std::size_t margins = 6; // The cursor, the number and the blanks around a label.
    const std::size_t widest_label = std::min<std::size_t>(columns - margins, 20);
    const std::string way_out = menu.is_top ? messages::exit() : messages::back();
    std::size_t label_width = text::width(way_out);
    for (const app::MenuItem& item : std::span(menu.items).first(menu.rows())) {
        label_width = std::max(label_width, std::min(text::width(item.label), widest_label));
    }
    Lines rows;
    for (std::size_t i = 0; i <= menu.rows(); ++i) {
        const bool is_way_out = i == menu.rows();
        const app::MenuItem item = is_way_out ? app::MenuItem{way_out} : menu.items[i];
        const bool is_current = i == menu.current;
        Line& row = rows.emplace_back(is_current ? "> " : "  ", bold);
        row.add(is_way_out           ? "0"
                : item.shortcut != 0 ? std::string(1, item.shortcut)
                : i < 9              ? std::to_string(i + 1)
                                     : " ",
                {Colour::cyan})
            .add(" ");
        row.add(Line(" " + item.label).pad_to(label_width + 2).text(),
                {Colour::plain, is_current ? Weight::reverse : Weight::normal});
        if (details == Details::shown && !item.detail.empty()) {
            row.add(" " + item.detail, {Colour::green});
        }
        row.make_button({is_way_out ? Button::Kind::escape : Button::Kind::item, i});
    }
    return rows;
}

/// Returns the first row that shows, with the cursor in the middle of the window where it can be.
std::size_t top_row(const app::Menu& menu, std::size_t window) {
    return std::min(menu.current - std::min(menu.current, window / 2), menu.rows() + 1 - window);
}

FrameLabels menu_labels(const app::Menu& menu, std::size_t window) {
    std::vector<KeyHint> hints{
        {messages::key_move()},
        {messages::key_choose(), Button::Kind::enter},
        {menu.is_top ? messages::key_exit() : messages::key_back(), Button::Kind::escape}};
    if (menu.has_footer_item) {
        hints.insert(hints.begin(), {menu.items.back().label, Button::Kind::item, menu.rows()});
    }
    return {text::upper(menu.title), rows_shown(top_row(menu, window), window, menu.rows() + 1),
            hints};
}

/// Shows the question, the choices, and under them what the current one would give.
Frame preview_frame(Size screen, const app::Menu& menu, const app::Messages& notes) {
    constexpr std::size_t preview_rows = 4;
    const Size room = body_size(screen);
    const std::size_t columns = std::min<std::size_t>(room.columns, 76);
    const Lines rows = menu_rows(menu, Details::left_out, columns);
    const std::size_t spare = room.rows - std::min(room.rows - 1, preview_rows);
    const std::size_t window = std::min(rows.size(), spare);
    const Lines gap(spare > window + 3 ? 1 : 0);
    const Lines question = clip(lines_of(notes), {columns, spare - window - 2 * gap.size()});
    Lines body = stacked({question, gap, window_of(rows, top_row(menu, window), window), gap});
    const std::size_t height = std::min(room.rows, body.size() + preview_rows);
    if (menu.current < menu.rows()) {
        body.emplace_back(menu.items[menu.current].detail + ":", bold);
        for (const std::string& line : menu.items[menu.current].preview) {
            body.emplace_back("  " + line, Style{Colour::green});
        }
    }
    body.resize(height);
    return make_frame(screen, menu_labels(menu, window),
                      side_by_side({}, body, (room.columns - columns) / 2));
}

} // namespace

Frame menu_frame(Size screen, const app::Menu& menu, const Lines& picture,
                 const app::Messages& notes, const Appearance& appearance) {
    if (!menu.items.empty() && !menu.items.front().preview.empty()) {
        return preview_frame(screen, menu, notes);
    }
    Size room = body_size(screen);
    Lines said = lines_of(notes);
    Lines rows = menu_rows(menu, Details::shown, room.columns);
    // On a low screen, the items and any message need the title's rows.
    const std::size_t needed =
        std::min(rows.size(), room.rows) + (notes.empty() ? 0 : room.rows / 4);
    const std::size_t spare = room.rows - std::min(room.rows, needed);
    const Size title_room{room.columns, std::min(spare, std::max<std::size_t>(room.rows / 4, 3))};
    const Lines title =
        menu.is_top ? draw_banner(messages::home_title(), title_room, appearance) : Lines{};
    room.rows -= title.size();
    std::size_t kept_free = 0;
    if (widest(rows) > room.columns) { // Then only the current item's detail shows, below them.
        rows = menu_rows(menu, Details::left_out, room.columns);
        kept_free = 2;
        if (menu.current < menu.rows() && !menu.items[menu.current].detail.empty()) {
            const app::MenuItem& item = menu.items[menu.current];
            // A short one would pass for that of the row above it, so it has its label.
            const std::string labelled = item.label + ": " + item.detail;
            said.emplace_back(text::width(labelled) <= room.columns ? labelled : item.detail,
                              Style{Colour::green});
        }
    }
    said = clip(wrap(said, std::min<std::size_t>(room.columns, 96)), {room.columns, room.rows / 2});
    said.resize(std::max(said.size(), kept_free));
    const std::size_t window = std::min(rows.size(), room.rows - said.size());

    Lines body = window_of(rows, top_row(menu, window), window);
    constexpr std::size_t items_column = picture_columns + 4;
    if (items_column + widest(rows) <= room.columns && picture_rows + said.size() <= room.rows &&
        !picture.empty()) {
        body = side_by_side(picture, body, items_column);
    }
    body = centre(body, room.columns);
    // Rows kept free for messages stop the menu from jumping when one comes.
    const std::size_t height =
        std::min(room.rows, body.size() + std::max<std::size_t>(said.size() + 1, 3));
    body.resize(std::min(body.size() + 1, room.rows - said.size()));
    append(body, centre(said, room.columns));
    body.resize(std::max(body.size(), height));
    return make_frame(screen, menu_labels(menu, window), stacked({title, body}));
}

} // namespace hangman::ui
