#pragma once

#include "hangman/app/mode.hpp"
#include "hangman/store/word_store.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace hangman::app {

enum class FrontendKind : std::uint8_t { screen_if_possible, lines, screen_reader, json };

/// What the flags and the environment ask for. The menu changes a copy of it.
struct Config {
    store::WordStore store;
    bool list_was_chosen = false; ///< By `-w` or in the menu.
    const Mode* mode = &modes().front();
    match::Rules rules;
    store::Commit commit = store::Commit::write; ///< A dry run of a game stores nothing.
    FrontendKind frontend = FrontendKind::screen_if_possible;
    std::optional<std::string> theme;
    std::optional<std::string> editor;
};

} // namespace hangman::app
