#pragma once

#include "hangman/app/face.hpp"
#include "hangman/app/scene.hpp"
#include "hangman/game/difficulty.hpp"
#include "hangman/game/random.hpp"
#include "hangman/store/word_store.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::app {

struct Settings {
    store::WordStore store;
    bool list_was_chosen = false; ///< With `-w` or in the menu.
    std::optional<game::Difficulty> difficulty;
    int lives = game::default_lives;
    text::Accents accents = text::Accents::lenient;
    std::optional<game::Seed> seed;
    std::optional<std::size_t> rounds;
};

/// What the play loop does after a move.
enum class Step : std::uint8_t { go_on, help, quit };

/// One way to play: where rounds come from, and what a typed line does to them.
class Mode {
public:
    Mode() = default;
    Mode(const Mode&) = delete;
    Mode& operator=(const Mode&) = delete;
    virtual ~Mode() = default;

    virtual void introduce() = 0;
    /// False if there are no more rounds.
    virtual bool start_round() = 0;
    virtual Step play(std::string_view line) = 0;
    /// Called once a round, whether it was finished or left.
    virtual void end_round() = 0;
    [[nodiscard]] virtual Scene scene() const = 0;
    [[nodiscard]] virtual std::vector<std::string> help() const = 0;

    /// What comes between two rounds.
    enum class Next : std::uint8_t { ask, go_on, stop };
    /// Called once a finished round is on show.
    virtual Next after_round() { return Next::ask; }
    /// What to say after the tally.
    [[nodiscard]] virtual Notes farewell() const { return {}; }
};

struct ModeInfo {
    std::string_view name; ///< Its flag without the dashes, and its name in the history.
    std::string_view summary;
    /// Whether the program picks the words, so that a difficulty and a seed mean something.
    enum class Words : std::uint8_t { dealt, fixed } words;
    /// Loads the list, and so may throw Error. The face must outlive the mode.
    std::unique_ptr<Mode> (*start)(const Settings&, Face&);
};

template <typename Kind>
std::unique_ptr<Mode> start_mode(const Settings& settings, Face& face) {
    return std::make_unique<Kind>(settings, face);
}

/// The first is the ordinary game, which has no flag.
std::span<const ModeInfo> modes();

} // namespace hangman::app
