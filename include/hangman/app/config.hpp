#pragma once

#include "hangman/app/mode.hpp"
#include "hangman/store/word_store.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hangman::app {

enum class FrontendKind : std::uint8_t { screen_if_possible, lines, screen_reader, json };

/// A picture that the frontends have.
struct ThemeName {
    std::string name;
    messages::Text label;
    messages::Text summary;
};

/// What the flags and the environment ask for. Saved settings, and the menu, change a copy of it.
struct Config {
    store::WordStore store;
    bool list_was_chosen = false;      ///< By `-w` or in the menu.
    std::vector<std::string> sections; ///< None means the whole list.
    const Mode* mode = &modes().front();
    match::Rules rules;
    store::Commit commit = store::Commit::write; ///< A dry run of a game stores nothing.
    FrontendKind frontend = FrontendKind::screen_if_possible;
    std::string theme; ///< It is empty while the list decides.
    std::optional<std::string> editor;
    os::Path user_folder; ///< What `~` stands for.
    bool has_animation = true;
    const messages::Language* chosen_language = nullptr; ///< Without one, the locale decides.
    const messages::Language* locale_language = &messages::english();
    std::optional<std::string> player;    ///< Without a name, it is the first player.
    std::vector<std::string> contestants; ///< If there are several, these players take turns.
    /// The flag or variable that gave a setting, by the setting's key.
    std::map<std::string_view, std::string> sources;
    std::vector<ThemeName> known_themes;

    void choose_list(store::Location list) {
        store = store::WordStore(std::move(list));
        list_was_chosen = true;
    }
    [[nodiscard]] const messages::Language& language() const {
        return *(chosen_language != nullptr ? chosen_language : locale_language);
    }
    /// Returns the section that a new word goes in: the chosen one, if there is just one.
    [[nodiscard]] std::string only_section() const {
        return sections.size() == 1 ? sections.front() : "";
    }
};

} // namespace hangman::app
