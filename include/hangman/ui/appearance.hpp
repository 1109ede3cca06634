#pragma once

#include <cstddef>
#include <optional>

namespace hangman::ui {

/// What the output can show, and what the person wants of it.
struct Appearance {
    bool has_colour = false;
    bool has_symbols = false; ///< Decoration may go beyond ASCII. Users' words always may.
    bool is_console = false;  ///< It is Linux's own, whose fonts have at most 512 glyphs.
    /// Lines are wrapped to this. It is nullopt for a pipe, a file or a screen reader.
    std::optional<std::size_t> columns;

    [[nodiscard]] bool has_emoji() const { return has_symbols && columns; }
};

/// Whether terminfo says that the terminal has no colour. It is defined beside the other curses
/// calls.
bool lacks_colour();

/// Goes by the terminal, the locale, `TERM` and `NO_COLOR`.
Appearance detect_appearance();

} // namespace hangman::ui
