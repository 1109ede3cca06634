#pragma once

#include <optional>
#include <string>

namespace hangman::ui {

/// Standard input, a line at a time, in bounded memory.
class LineReader {
public:
    /// With no line end, and cut if it is far too long to mean anything. Nothing once the input has
    /// ended.
    std::optional<std::string> next();

    [[nodiscard]] bool has_ended() const;

private:
    std::string unread_;
    bool is_dry_ = false;
};

} // namespace hangman::ui
