#pragma once

#include "hangman/game/difficulty.hpp"
#include "hangman/game/tally.hpp"
#include "hangman/match/mode_parts.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hangman::match {

/// A match always waits for the answer to one of these.
enum class Question : std::uint8_t {
    guess,
    secret,       ///< What is the host's word?
    length,       ///< What shape has the word that the computer is to guess?
    places,       ///< Where does the computer's letter stand?
    confirm_word, ///< Is the computer's word right?
    tell_word,    ///< What was the word that the computer has given up on?
    add_word,     ///< Should that word go into the list?
    look,         ///< Has the player looked at the word, so that it can be covered?
    recall,       ///< What is the whole answer?
    steal,        ///< What is the answer that the player before has failed to find?
    leave_round,  ///< Does the player mean to give the round up?
    leave_run,    ///< Does the player mean to end the survival run?
    put_aside,    ///< Should the daily word wait until later?
    review,       ///< Was the typed answer right after all?
    play_again,
    next_round, ///< Another round follows unasked, once the player has seen this one.
    none,       ///< The match is over.
};

constexpr bool is_about_word(Question question) {
    return question == Question::guess || question == Question::look ||
           question == Question::recall;
}

constexpr bool is_about_leaving(Question question) {
    return question >= Question::leave_round && question <= Question::put_aside;
}

/// A tile is one place on the board.
struct Tile {
    /// A `missed` letter shows only because the round is over. A `note` is a whole one, as written.
    enum class Kind : std::uint8_t { hidden, found, just_found, missed, sign, gap, note };

    Kind kind;
    std::string text;     ///< It is in upper case, and empty while hidden.
    bool is_wide = false; ///< Its hidden letter takes two columns, as in Chinese.
    text::Direction direction = text::Direction::neutral;
    std::size_t number = 0; ///< While the computer is guessing, the cells are numbered from 1.

    [[nodiscard]] bool is_cell() const { return kind < Kind::sign; }
    [[nodiscard]] bool is_found() const { return kind == Kind::found || kind == Kind::just_found; }
};

/// Returns the direction of the first letter among the tiles, or neutral if there is none.
inline text::Direction direction_of(std::span<const Tile> tiles) {
    using enum text::Direction;
    for (const Tile& tile : tiles) {
        if (tile.direction == left_to_right || tile.direction == right_to_left) {
            return tile.direction;
        }
    }
    return neutral;
}

/// A key is one letter of the letter board.
struct Key {
    enum class State : std::uint8_t { untried, hit, miss };

    std::string text; ///< It is in upper case.
    State state = State::untried;
    text::Letter letter;
};

/// A contestant is a player or a team that takes turns with others.
struct Contestant {
    std::string name;
    int lives = game::default_lives; ///< Each of their rounds starts with this many.
    int score = 0;
};

constexpr std::size_t most_contestants = 6;

/// A view is all that a player may know. It is plain data, and holds no hidden letter
/// unless the player is to look at the word.
struct RoundView {
    std::size_t round = 0;
    game::Tally tally;
    Question question = Question::none;
    std::optional<game::Result> result; ///< It is the person's, and is set once the round is over.
    int lives = game::default_lives;    ///< The round started with this many.
    int misses = 0;
    /// It is the wanted one, or the nearest that the list has.
    std::optional<game::Difficulty> difficulty;

    int score = 0;            ///< It sums the points of all rounds so far.
    bool shows_points = true; ///< Where this is false, only programs and the history get them.
    std::optional<int> worth; ///< A win with no further miss would score this, if that is known.
    game::Hint next_hint = game::Hint::last_life;

    std::vector<Tile> board; ///< It is empty until the secret or the length is given.

    std::vector<text::Script> scripts;
    bool has_digit = false;
    text::Casing casing = text::Casing::standard;
    std::optional<std::string> clue; ///< It is set once it is given, with the answer masked in it.
    std::string first_letter;        ///< It is the tip for an entry that has no clue.
    std::string section;             ///< It is the answer's, if that has one and it is no secret.
    std::vector<game::Guess> right;
    std::vector<game::Guess> wrong;
    std::vector<Key> keys;
    words::Entry answer; ///< It is empty until the round is over.

    std::vector<Contestant> contestants; ///< There is one, unless players take turns.
    /// The question is for this contestant. Once a round is over, it was theirs.
    std::size_t turn = 0;
    bool computer_guesses = false;
    ModeView part;

    [[nodiscard]] bool has_turns() const { return contestants.size() > 1; }
    [[nodiscard]] auto cells() const { return std::ranges::count_if(board, &Tile::is_cell); }
    [[nodiscard]] auto cells_found() const { return std::ranges::count_if(board, &Tile::is_found); }
    [[nodiscard]] bool is_solved() const { return result && cells_found() == cells(); }
    /// Returns the points that asking for the clue would cost.
    [[nodiscard]] int clue_price() const { return clue ? 0 : worth.value_or(0) / 2; }
    [[nodiscard]] bool reads_from_right() const {
        return direction_of(board) == text::Direction::right_to_left;
    }
};

} // namespace hangman::match
