#pragma once

#include "hangman/app/letter_board.hpp"
#include "hangman/app/mode.hpp"
#include "hangman/game/round.hpp"
#include "hangman/profile/history.hpp"

#include <optional>

namespace hangman::app {

/// What all modes in which the person guesses have in common. Such a mode supplies `deal`, and
/// overrides the other hooks where it differs.
class GuessingMode : public Mode {
public:
    void introduce() override;
    bool start_round() final;
    Step play(std::string_view line) override;
    void end_round() final;
    [[nodiscard]] Scene scene() const final;
    [[nodiscard]] std::vector<std::string> help() const final;

protected:
    /// `name` is the mode's own.
    GuessingMode(std::string_view name, const Settings& settings, Face& face, words::WordList list);

    /// The next round, or nothing if there is none.
    virtual std::optional<game::Round> deal() = 0;
    /// A sentence on what is being played.
    [[nodiscard]] virtual std::string opening() const;
    [[nodiscard]] virtual std::string title() const;
    /// Before each guess, or with none before each hint.
    virtual void before_move(game::Round& /*round*/, const game::Guess* /*guess*/) {}
    /// Called once a round is over or left. By default it records one that was touched.
    virtual void finish(const game::Round& round);

    /// The entries of the wanted difficulty. If there are none, the nearest, and it says so.
    [[nodiscard]] std::vector<words::Index> offer() const;
    /// `--seed`, or a new one.
    [[nodiscard]] game::Seed seed() const;
    [[nodiscard]] game::Round round_of(words::Entry entry,
                                       game::CluePolicy clues = game::CluePolicy::on_request) const;
    void record(const game::Round& round, const std::string& list_name);
    /// Adds to what is said about the last move.
    void remark(Note note) { notes_.push_back(std::move(note)); }

    const Settings& settings_;
    Face& face_;
    const words::WordList list_;
    const text::Alphabet alphabet_;

private:
    void make_guesses(const std::vector<game::Guess>& guesses);

    std::string_view name_;
    LetterBoard letter_board_;
    profile::History history_;
    std::optional<game::Round> round_;
    bool has_ended_ = false;
    std::size_t tried_before_ = 0;
    Notes notes_;
    Notes afterword_;
};

} // namespace hangman::app
