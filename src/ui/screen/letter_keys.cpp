#include "hangman/text/display.hpp"
#include "ui/board.hpp"
#include "ui/screen/game_layout.hpp"
#include "ui/screen/tiles.hpp"

#include <algorithm>

namespace hangman::ui {
namespace {

/// Signs around the letter tell the states apart, so that they need no colour.
Line key_label(const match::Key& key, bool has_cursor) {
    using enum match::Key::State;
    Line label = key.state == hit ? Line('[' + key.text + ']', {Colour::green, Weight::bold})
                 : key.state == miss
                     ? Line('-' + key.text + '-', {Colour::red})
                     : Line(has_cursor ? '>' + key.text + '<' : ' ' + key.text + ' ');
    return has_cursor ? Line(label.text(), {label.spans()[0].style.colour, Weight::reverse})
                      : label;
}

} // namespace

Lines draw_keys(const match::RoundView& view, KeySize size, std::size_t columns,
                GameDisplay& display) {
    std::size_t width = 3;
    for (const match::Key& key : view.keys) {
        width = std::max(width, text::width(key.text) + 2);
    }
    width += size == KeySize::boxed ? 2 : 0;
    const std::size_t gap = size == KeySize::spaced || has_reversible_tile(view) ? 1 : 0;
    const std::size_t per_row = std::max<std::size_t>((columns + gap) / (width + gap), 1);
    Lines lines;
    for (std::size_t first = 0; first < view.keys.size(); first += per_row) {
        Lines row;
        for (std::size_t slot = 0; slot < per_row; ++slot) {
            const std::size_t i = first + (view.reads_from_right() ? per_row - 1 - slot : slot);
            if (i >= view.keys.size()) {
                continue;
            }
            const Line label = key_label(view.keys[i], i == display.cursor);
            // A key that is used loses its outline, so that those that are left stand out.
            Lines key = size != KeySize::boxed ? Lines{label}
                        : view.keys[i].state == match::Key::State::untried
                            ? draw_box(label, width, 3, {}, display.appearance)
                            : Lines{Line(), Line(" ").add(label), Line()};
            for (Line& line : key) {
                line.pad_to(width).make_button({Button::Kind::item, i});
            }
            row = side_by_side(row, key, slot * (width + gap));
        }
        append(lines, row);
    }
    display.keys_per_row = per_row;
    return lines;
}

std::size_t key_after(Keystroke::Kind arrow, const match::RoundView& view,
                      const GameDisplay& display) {
    using enum Keystroke::Kind;
    const std::size_t at = *display.cursor;
    const std::size_t row = display.keys_per_row;
    const std::size_t keys = view.keys.size();
    if (arrow == left || arrow == right) {
        return (at + ((arrow == right) != view.reads_from_right() ? 1 : keys - 1)) % keys;
    }
    if (at / row == (arrow == up ? 0 : (keys - 1) / row)) {
        return at;
    }
    return arrow == up ? at - row : std::min(at + row, keys - 1);
}

} // namespace hangman::ui
