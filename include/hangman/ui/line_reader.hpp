#pragma once

#include <optional>
#include <string>

namespace hangman::ui {

/// Standard input, a line at a time, in bounded memory.
class LineReader {
public:
    /// Returns a line without its end, cut if it is far too long to mean anything, or nullopt once
    /// the input has ended.
    std::optional<std::string> next();

    [[nodiscard]] bool has_ended() const;

private:
    std::string unread_;
    bool is_at_end_ = false;
};

} // namespace hangman::ui
