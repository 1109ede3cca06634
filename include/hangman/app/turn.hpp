#pragma once

#include "hangman/match/event.hpp"
#include "hangman/match/round_view.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace hangman::app {

enum class Tone : std::uint8_t { plain, good, bad, notice, strong };

struct Message {
    std::string text;
    Tone tone = Tone::plain;
    std::optional<game::Standing> bar; ///< It is drawn above the text.
};
using Messages = std::vector<Message>;

/// A turn is what a frontend shows after an action: the match's data, and the words for it.
struct Turn {
    match::RoundView view;
    match::Events events;

    std::string title;
    std::string prompt;
    std::string help; ///< It is the help page, with a paragraph a line, if that was asked for.
    Messages notes;   ///< They say what came of the action.
    Messages ending;  ///< If the action ended the round, they say how, and give the answer.
    Messages closing; ///< If it ended the match, they are the last words.
    Messages result;  ///< They follow the last words, and give a score or lines to paste.

    /// Returns false before a round has a board, after its ending has been shown, and while it is
    /// being left.
    [[nodiscard]] bool shows_board() const {
        return view.result ? !ending.empty()
                           : !view.board.empty() && view.question != match::Question::none &&
                                 !is_about_leaving(view.question);
    }
};

} // namespace hangman::app
