#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace hangman::ui {

/// Standard input, a line at a time, in bounded memory.
class LineReader {
public:
    /// Returns a line without its end, cut if it is far too long to mean anything, or nullopt once
    /// the input has ended.
    std::optional<std::string> next();

    // A terminal hands over whole lines and does not mark a paste among them, so these go by time.

    /// Returns whether a line has been typed ahead.
    bool has_line();
    /// Returns whether `line` came at once with two more that have text. Fewer may be a word and
    /// its clue.
    bool starts_paste(const std::string& line);
    /// Returns the lines up to one that nothing follows at once. That is the Enter after the paste,
    /// without which the terminal holds back a last line that has no end.
    std::optional<std::string> rest_of_paste();

    [[nodiscard]] bool has_ended() const;

private:
    /// Reads until the terminal has sent nothing for `pause`.
    void read_until_quiet(std::chrono::milliseconds pause);

    std::string unread_;
    bool is_at_end_ = false;
};

} // namespace hangman::ui
