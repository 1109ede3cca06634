#pragma once

#include "hangman/match/match.hpp"
#include "ui/screen/game_layout.hpp"
#include "ui/screen/terminal.hpp"

namespace hangman::ui {

/// It shows a turn that has a board, and reads the answers that are given beside it.
class GameScreen {
public:
    GameScreen(Terminal& terminal, const Appearance& appearance)
        : terminal_(terminal), display_{themes().front(), appearance} {}

    void show(const app::Turn& turn, const Theme& theme, Animation animation);
    void add_notes(const app::Messages& notes);
    [[nodiscard]] const app::Turn& turn() const { return turn_; }

    match::Action read_guess(const match::Match& match);
    /// Reads a typed answer to one of the computer's questions.
    match::Action read_answer(const match::Match& match, const std::string& question);
    /// Waits for any key while a word is on show. If that types something, the next field has it.
    match::Action read_cover(const std::string& question);
    match::Action read_whole_word(const match::Match& match, const std::string& question);
    match::Action read_review(const std::string& question);
    /// Returns false for Esc, and true for Enter or once the time is up. No letter answers, as it
    /// may have been meant for the round.
    bool confirm(const Prompt& prompt, Terminal::Timeout time_limit = {});

private:
    /// Runs the animation while it waits, and deals with keys that scroll.
    Keystroke read_key(const Prompt& prompt, Terminal::Timeout time_limit = {});
    /// Returns the key that closed the field, with what was typed as its text.
    Keystroke read_field(Prompt prompt, std::initializer_list<Keystroke::Kind> closing_keys);
    /// Follows the arrows on the letter board, and turns Space or a click there into its letter.
    Keystroke pick(const Keystroke& key);

    Terminal& terminal_;
    GameDisplay display_;
    app::Turn turn_;
    std::string first_key_;
    bool follows_jamo_ = false;
};

} // namespace hangman::ui
