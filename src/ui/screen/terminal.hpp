#pragma once

#include "hangman/log/log.hpp"
#include "hangman/ui/appearance.hpp"
#include "ui/screen/frame.hpp"
#include "ui/screen/keys.hpp"

#include <chrono>
#include <functional>
#include <optional>
#include <string>

struct screen;

namespace hangman::ui {

/// A Terminal drives the screen and the keyboard through curses. It puts them back as they were
/// when it is destroyed, and while the program is suspended.
class Terminal {
public:
    explicit Terminal(const Appearance& appearance);
    ~Terminal();

    using Painter = std::function<Frame(Size)>;
    using Timeout = std::optional<std::chrono::milliseconds>;

    /// Shows a frame and waits for a key, painting again after a resize or `fg`. While the screen
    /// is too small, only Esc counts and there is no timeout. Once the input has ended, the
    /// key is always Esc. A click comes as the key or the item that it stands for.
    Keystroke read_key(const Painter& paint, Timeout timeout = {});

    void drop_typed_ahead();
    [[nodiscard]] bool has_ended() const { return has_ended_; }

private:
    void take_screen();
    void give_back_screen();
    void draw(const Frame& frame);
    void report_mouse(bool is_wanted);
    /// Returns nullopt if the screen must be painted again.
    std::optional<Keystroke> wait_for_key(Timeout timeout);

    os::ScopeExit deferred_messages_ = log::defer_messages();
    screen* screen_ = nullptr;
    bool is_console_;
    bool has_screen_ = false;
    bool has_colour_ = false;
    bool reports_mouse_ = false;
    bool has_ended_ = false;
    std::string unread_;
};

} // namespace hangman::ui
