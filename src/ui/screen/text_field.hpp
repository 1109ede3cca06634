#pragma once

#include "ui/screen/keys.hpp"

#include <string>

namespace hangman::ui {

/// A line that is being typed, on both sides of the cursor.
struct TextField {
    std::string before;
    std::string after;

    [[nodiscard]] std::string text() const { return before + after; }
    /// Types or erases at the cursor. Returns false if the key does neither.
    bool type(const Keystroke& key);
    /// Also moves the cursor, and deletes what follows it.
    void edit(const Keystroke& key);
};

} // namespace hangman::ui
