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

    void show(const app::Turn& next, const Theme& theme, Animation animation);
    /// Waits for the answer to the match's question, which `text` asks.
    match::Action read_action(const match::Match& match, const std::string& text);
    /// Waits for one of `closing_keys`, or for any key if there are none. Meanwhile it runs the
    /// animation, scrolls, and types into the prompt's field, whose text then comes with the key.
    Keystroke read_key(Prompt prompt, std::initializer_list<Keystroke::Kind> closing_keys = {},
                       Terminal::Timeout time_limit = {});

    app::Turn turn;

private:
    match::Action read_guess(const match::Match& match);
    match::Action read_typed(const match::Match& match, const std::string& text);
    match::Action read_yes_or_no(match::Question question, const std::string& text);
    /// Follows the arrows on the letter board, and turns Space or a click there into its letter.
    Keystroke pick(const Keystroke& key);

    Terminal& terminal_;
    GameDisplay display_;
    /// It starts the next field. It was typed to cover a word, or before F1.
    std::string typed_ahead_;
    bool follows_jamo_ = false;
};

} // namespace hangman::ui
