#pragma once

#include "hangman/match/match.hpp"
#include "hangman/messages/text.hpp"
#include "hangman/profile/history.hpp"
#include "hangman/profile/list_cache.hpp"
#include "hangman/store/catalog.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace hangman::app {

/// A mode's progress is computed from these, which are one player's.
struct ProgressSources {
    const profile::History history;
    const store::ListId& list;
    const profile::ListCache& cache;
    const game::Day day_of_practice;
};

/// A mode is one way to play: its match, and what the play loop and the narrator must know of it.
struct Mode {
    enum class Words : std::uint8_t {
        dealt,    ///< The program picks them, so a difficulty and a seed mean something.
        shared,   ///< They are the same for everyone: the built-in ones, unless a list is chosen.
        typed,    ///< A person types them, and a chosen list only gives its alphabet.
        computer, ///< The computer does the guessing, and the list is what it knows.
    };

    std::string_view name; ///< It is its flag without the dashes, and its name in the history.
    std::unique_ptr<match::Match> (*make)(match::Setup);
    Words words;
    messages::Text label;
    messages::Text summary;
    messages::Text title;
    messages::Text opening;
    /// Sets the mode's part of a setup. A mode with no progress has none, and so it starts quickly
    /// however long the history is.
    void (*load_progress)(match::Setup&, const ProgressSources&) = nullptr;
    bool allows_turns = false; ///< Several players may take turns in it.
};

/// Returns all modes. The first is the ordinary game, which has no flag.
std::span<const Mode> modes();
/// `name` must be that of a mode.
const Mode& mode_named(std::string_view name);

} // namespace hangman::app
