#pragma once

#include "hangman/ui/theme.hpp"

namespace hangman::ui {

/// The theme in use: the person's choice, else the list's, else the default.
class ThemeChoice {
public:
    [[nodiscard]] const Theme& get() const { return named(chosen_); }
    /// Returns the list's theme if there is none of that name.
    [[nodiscard]] const Theme& named(const std::string& name) const {
        const Theme* found = find_theme(name);
        return found != nullptr ? *found : *suggested_;
    }

    /// Warns, once, if there is no such theme.
    void suggest(const std::string& name);
    void set(const std::string& chosen) { chosen_ = chosen; }

private:
    std::string chosen_;
    const Theme* suggested_ = themes().front();
    std::string unknown_;
};

} // namespace hangman::ui
