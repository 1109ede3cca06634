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

    /// Returns whether a terminal has sent a line, or does so within `wait`.
    bool has_line(std::chrono::milliseconds wait = {});
    /// Adds the lines that a terminal sends along with `line`, if that makes three or more that
    /// have text. Two are left as they are, since they may be a word and its clue.
    void add_rest_of_paste(std::string& line);

    [[nodiscard]] bool has_ended() const;

private:
    std::string unread_;
    bool is_at_end_ = false;
};

} // namespace hangman::ui
