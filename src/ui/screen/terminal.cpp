#include "ui/screen/terminal.hpp"

#include "hangman/log/progress.hpp"
#include "hangman/messages/system.hpp"
#include "hangman/os/file.hpp"
#include "hangman/os/keyboard.hpp"
#include "hangman/os/signals.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/ui/frontends.hpp"

#include <langinfo.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <utility>

// Last, as these define macros with everyday names.
#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>
#undef columns
#undef lines

namespace hangman::ui {
namespace {

using namespace std::chrono_literals;
using Kind = Keystroke::Kind;

/// Under `LANG=C`, or a locale that isn't installed, curses would garble all but ASCII.
void use_utf8_locale() {
    for (const char* name : {"", "C.UTF-8", "en_US.UTF-8"}) {
        if (std::setlocale(LC_CTYPE, name) != nullptr &&
            std::string_view(nl_langinfo(CODESET)) == "UTF-8") {
            return;
        }
    }
}

std::string capability(const char* name) {
    const char* sequence = tigetstr(name);
    return sequence == nullptr ? "" : sequence;
}

bool is_like_xterm() {
    return capability("cup").starts_with("\x1B[");
}

/// Asks terminfo about the terminal, or returns false if it does not know that one.
bool ask_terminfo(bool (*question)()) {
    int error = 0;
    if (setupterm(nullptr, STDOUT_FILENO, &error) != OK) {
        return false;
    }
    const bool answer = question();
    del_curterm(cur_term);
    return answer;
}

/// Sends one of xterm's switches, which any terminal of that family knows or ignores.
/// It does not go through stdio, which would drop the bytes if a resize interrupted the write.
void switch_mode(std::string_view sequence) try {
    if (is_like_xterm()) {
        os::write_all(STDOUT_FILENO, sequence);
    }
} catch (const std::system_error& failure) {
    log::debug(failure.what()); // The terminal has gone.
}

Size screen_size() {
    return os::terminal_size().value_or(Size{80, 24});
}

/// Curses reads these when it starts or resumes. It takes them before the terminal's own size,
/// which may be huge, and before terminfo's, which the Linux console and PuTTY lack.
void tell_curses(Size size) {
    setenv("LINES", std::to_string(size.rows).c_str(), 1);
    setenv("COLUMNS", std::to_string(size.columns).c_str(), 1);
}

/// Returns how long to wait for the rest of a keystroke. The wait after Esc is short, as that is
/// also a key by itself.
std::chrono::milliseconds time_to_finish(std::string_view start) {
    return start == "\x1B" ? 100ms : start.starts_with("\x1B[200~") ? 2000ms : 500ms;
}

} // namespace

bool can_fill_screen() {
    return os::is_interactive() && ask_terminfo([] { return !capability("cup").empty(); });
}

bool lacks_colour() {
    // A terminal that terminfo does not know is taken to be a new one, which has colour.
    return ask_terminfo([] { return tigetnum("colors") < 8; });
}

Terminal::Terminal(const Appearance& appearance) : is_console_(appearance.is_console) {
    os::flush_output();
    use_utf8_locale();
    os::catch_screen_signals(); // Curses would put in its own handlers if it started first.
    tell_curses(screen_size());
    screen_ = newterm(nullptr, stdout, stdin);
    if (screen_ == nullptr) {
        throw std::runtime_error(messages::no_full_screen());
    }
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    has_colour_ =
        appearance.has_colour && has_colors() && start_color() == OK && use_default_colors() == OK;
    for (short colour = COLOR_RED; has_colour_ && colour <= COLOR_CYAN; ++colour) {
        init_pair(colour, colour, -1);
    }
    take_screen();
}

Terminal::~Terminal() {
    give_back_screen();
    delscreen(screen_);
}

void Terminal::take_screen() {
    const Size size = screen_size();
    tell_curses(size);
    resize_term(static_cast<int>(size.rows), static_cast<int>(size.columns));
    reset_prog_mode();
    clearok(curscr, true);
    switch_mode("\x1B[?2004h"); // Pasted text is then marked, and can never pass for guesses.
    os::set_screen_reset((is_like_xterm() ? "\x1B[?2004l\x1B[?1006l\x1B[?1000l\x1B[m" : "") +
                         capability("rmcup") + capability("cnorm"));
    has_screen_ = true;
}

void Terminal::give_back_screen() {
    if (!std::exchange(has_screen_, false)) {
        return;
    }
    os::set_screen_reset("");
    switch_mode("\x1B[?2004l");
    report_mouse(false);
    drop_typed_ahead(); // The shell would otherwise read what was typed.
    endwin();
}

void Terminal::drop_typed_ahead() {
    os::drop_typed_ahead();
    unread_.clear();
}

void Terminal::report_mouse(bool is_wanted) {
    if (std::exchange(reports_mouse_, is_wanted) != is_wanted) {
        switch_mode(is_wanted ? "\x1B[?1000h\x1B[?1006h" : "\x1B[?1006l\x1B[?1000l");
    }
}

void Terminal::draw(const Frame& frame) {
    // Without buttons, the mouse selects text as usual.
    report_mouse(std::ranges::any_of(frame.rows, &Line::has_button));
    if (log::take_progress_shown()) {
        clearok(curscr, true);
    }
    werase(stdscr);
    for (std::size_t row = 0; row < frame.rows.size(); ++row) {
        wmove(stdscr, static_cast<int>(row), 0);
        for (const auto& [text, style, button] : frame.rows[row].spans()) {
            const Weight shown = has_colour_ ? style.shown_weight() : style.weight;
            const attr_t weight = shown == Weight::normal ? A_NORMAL
                                  : shown == Weight::bold ? A_BOLD
                                                          : A_REVERSE;
            wattr_set(stdscr, weight, has_colour_ ? static_cast<short>(style.colour) : short{0},
                      nullptr);
            const std::u32string characters =
                text::to_chars(is_console_ ? for_console(text) : text);
            waddwstr(stdscr, std::wstring(characters.begin(), characters.end()).c_str());
        }
    }
    // Progress is written where the cursor is, and the last row can best spare the room.
    const Point cursor = frame.cursor.value_or(Point{screen_size().rows - 1, 0});
    wmove(stdscr, static_cast<int>(cursor.row), static_cast<int>(cursor.column));
    curs_set(frame.cursor ? 1 : 0);
    wrefresh(stdscr);
}

Keystroke Terminal::read_key(const Painter& paint, Timeout timeout) {
    while (!has_ended_) {
        const Frame frame = paint(screen_size());
        draw(frame);
        const auto key = wait_for_key(frame.is_too_small ? Timeout() : timeout);
        if (!key || key->kind == Kind::redraw) {
            take_screen();
        } else if (key->kind == Kind::escape || !frame.is_too_small) {
            return key->kind == Kind::click ? clicked(frame, key->place) : *key;
        }
    }
    return {Kind::escape};
}

std::optional<Keystroke> Terminal::wait_for_key(Timeout timeout) {
    for (;;) {
        if (auto key = take_keystroke(unread_, InputState::flowing)) {
            return key;
        }
        switch (os::read_input(unread_, unread_.empty() ? timeout : time_to_finish(unread_))) {
        case os::InputEvent::input: break;
        case os::InputEvent::timeout:
            return take_keystroke(unread_, InputState::paused).value_or(Keystroke{Kind::timeout});
        case os::InputEvent::ended: has_ended_ = true; return Keystroke{Kind::escape};
        case os::InputEvent::suspend:
            give_back_screen();
            os::suspend();
            has_ended_ = os::is_stopping(); // The terminal may then be the shell's.
            return has_ended_ ? std::optional(Keystroke{Kind::escape}) : std::nullopt;
        case os::InputEvent::resized: return std::nullopt;
        }
    }
}

} // namespace hangman::ui
