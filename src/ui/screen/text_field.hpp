#pragma once

#include "ui/screen/keys.hpp"

#include <string>

namespace hangman::ui {

/// Types or erases at the end of `text`, and returns false if the key does neither. A key whose
/// text does not fit whole adds nothing.
bool type_into(std::string& text, const Keystroke& key, std::size_t most_bytes = 8192);

/// A line that is being typed, on both sides of the cursor.
struct TextField {
    std::string before;
    std::string after;

    [[nodiscard]] std::string text() const { return before + after; }
    /// Types, erases, or moves the cursor.
    void edit(const Keystroke& key);
};

} // namespace hangman::ui
