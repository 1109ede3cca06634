#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

namespace hangman::ui {

struct Point {
    std::size_t row;
    std::size_t column;
};

struct Keystroke {
    enum class Kind : std::uint8_t {
        character,
        paste,      ///< Also a word from an input method.
        long_paste, ///< It has no text, as its start alone would pass for all of a list.
        enter,
        escape,
        backspace,
        clear_line,
        redraw,
        help,
        up,
        down,
        left,
        right,
        tab,
        back_tab,
        insert,  ///< Also Ctrl-N.
        erase,   ///< Delete.
        restore, ///< Ctrl-R.
        page_up,
        page_down,
        home,
        end,
        click,   ///< Of the left button. Terminal turns it into what the text under it stands for.
        item,    ///< A click on a menu's item, or on a letter.
        timeout, ///< No key came in the time that was given.
        other,   ///< Any key that has no use here.
    };

    Kind kind;
    std::string text; ///< Of a character, with its marks, or of a paste.
    Point place{};    ///< Of a click.
    std::size_t item = 0;
    std::string as_list; ///< Of a paste: its text with its line ends and tabs.

    [[nodiscard]] bool is_any_of(std::initializer_list<Kind> kinds) const {
        return std::ranges::count(kinds, kind) > 0;
    }
};

/// This says whether more bytes may still come for the keystroke at the front.
enum class InputState : std::uint8_t { flowing, paused };

/// Takes one keystroke off the front of what a terminal sent. A whole escape sequence is one
/// keystroke, known or not, so that none of its bytes can pass for a letter. Returns nullopt if
/// `bytes` is empty, or is cut short while input is flowing.
std::optional<Keystroke> take_keystroke(std::string& bytes, InputState input);

} // namespace hangman::ui
