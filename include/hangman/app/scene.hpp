#pragma once

#include "hangman/game/round.hpp"
#include "hangman/profile/summary.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What a face shows. It is plain data, and holds no hidden letter.
namespace hangman::app {

enum class Tone : std::uint8_t { plain, good, bad, notice, strong };

struct Note {
    std::string text;
    Tone tone = Tone::plain;
};
using Notes = std::vector<Note>;

/// One place on the board.
struct Tile {
    enum class Kind : std::uint8_t {
        hidden,
        found,
        just_found,
        missed, ///< Shown only because the round is over.
        sign,
        gap,
    };

    Kind kind;
    std::string text;     ///< In upper case. Empty if hidden.
    bool is_wide = false; ///< Its letter takes two columns, as in Chinese.

    [[nodiscard]] bool is_cell() const { return kind != Kind::sign && kind != Kind::gap; }
};

/// One letter of the letter board.
struct Key {
    enum class State : std::uint8_t { untried, hit, miss };

    std::string text;
    State state = State::untried;
};

struct Scene {
    std::string title;
    profile::Tally tally;

    std::optional<profile::Result> result; ///< Nothing while it is being played.
    int lives = game::default_lives;
    int misses = 0;

    std::vector<Tile> board;
    bool has_digit = false;
    std::optional<std::string> clue;
    std::vector<std::string> right;
    std::vector<std::string> wrong;
    std::vector<Key> keys;

    std::string answer; ///< As written, once the round is over.
    Notes notes;        ///< What came of the last move.
    Notes ending;       ///< Once the round is over: how it ended, the answer and its clue.

    /// If set, the player answers this and doesn't guess, and the cells are numbered.
    std::optional<std::string> question;

    [[nodiscard]] std::size_t cells() const;
    [[nodiscard]] std::size_t cells_found() const;
    [[nodiscard]] bool is_solved() const { return result && cells_found() == cells(); }
};

} // namespace hangman::app
