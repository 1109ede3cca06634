#include "ui/screen/game_screen.hpp"

#include "hangman/messages/game.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/text/hangul.hpp"
#include "hangman/text/utf8.hpp"

#include <utility>

namespace hangman::ui {
namespace {

using match::Question;

std::vector<KeyHint> yes_or_no_hints(Question question) {
    using namespace messages;
    using enum Button::Kind;
    switch (question) {
    case Question::look: return {{key_go_on(), enter}, {key_letters(), escape}};
    case Question::review: return {{key_go_on(), enter}, {key_overrule()}, {key_leave(), escape}};
    case Question::next_round: return {{key_now(), enter}, {key_leave(), escape}};
    default: return {{key_yes(), enter}, {key_no(), escape}};
    }
}

} // namespace

void GameScreen::show(const app::Turn& next, const Theme& theme, Animation animation) {
    turn = next;
    const bool keeps_cursor = !turn.view.result && display_.cursor < turn.view.keys.size();
    display_ = {&theme, display_.appearance, animation,
                keeps_cursor ? display_.cursor : std::nullopt};
}

match::Action GameScreen::read_action(const match::Match& match, const std::string& text) {
    switch (match.question()) {
    case Question::guess: return read_guess(match);
    case Question::recall:
    case Question::steal:
    case Question::places:
    case Question::confirm_word:
    case Question::tell_word: return read_typed(match, text);
    default: return read_yes_or_no(match.question(), text);
    }
}

match::Action GameScreen::read_guess(const match::Match& match) {
    using enum Keystroke::Kind;
    for (;;) {
        Keystroke key = pick(read_key({.takes_letters = true}));
        if (key.is_any_of({escape, help})) {
            return key.kind == help ? match::Keyword::help : match::Keyword::quit;
        }
        if (key.kind == character && key.text != "/") {
            return match.parse(key.text);
        }
        if (key.kind == enter || !key.text.empty()) {
            const std::vector<KeyHint> hints{{messages::key_guess()}, {messages::key_cancel()}};
            key = read_key({messages::word_or_sequence(), hints, key.text}, {enter, escape});
            if (key.kind == enter && !key.text.empty()) {
                return match.parse(key.text);
            }
        }
    }
}

Keystroke GameScreen::pick(const Keystroke& key) {
    using enum Keystroke::Kind;
    const std::vector<match::Key>& keys = turn.view.keys;
    std::optional<std::size_t>& cursor = display_.cursor;
    // A Korean input method sends a lone jamo only when Space follows it, so that is no key.
    const bool is_jamo = key.kind == character && text::is_jamo(text::first_char(key.text));
    const bool follows_jamo = std::exchange(follows_jamo_, is_jamo);
    const bool is_space = key.kind == character && key.text == " " && !follows_jamo;
    if (key.kind == item || (is_space && cursor)) {
        return {character, keys[is_space ? *cursor : key.item].letter.text};
    }
    if (!keys.empty() && (is_space || key.is_any_of({up, down, left, right}))) {
        cursor = cursor ? key_after(key.kind, turn.view, display_) : 0;
    }
    return key.text == " " ? Keystroke{other} : key;
}

match::Action GameScreen::read_typed(const match::Match& match, const std::string& text) {
    using enum Keystroke::Kind;
    const bool is_recall = match.question() == Question::recall;
    const KeyHint way_out{is_recall ? messages::key_letters() : messages::key_leave()};
    const std::vector<KeyHint> hints{{messages::key_answer()}, {messages::key_help()}, way_out};
    for (;;) {
        const Keystroke key =
            read_key({text, hints, std::exchange(typed_ahead_, {})}, {enter, escape, help});
        if (key.kind != enter) {
            typed_ahead_ = key.kind == help ? key.text : "";
            return key.kind == help ? match::Keyword::help
                   : is_recall      ? match::Keyword::no
                                    : match::Keyword::quit;
        }
        // Enter alone is no try at recall, as it may have been meant for the round before.
        if (!is_recall || !key.text.empty()) {
            return match.parse(key.text);
        }
    }
}

/// Any key covers a word that is on show. Otherwise no letter answers, as it may have been meant
/// for the round. A round that starts unasked waits until the person has seen the last.
match::Action GameScreen::read_yes_or_no(Question question, const std::string& text) {
    using enum Keystroke::Kind;
    const bool is_pause = question == Question::next_round;
    const auto time_limit = is_pause ? std::chrono::seconds(5) : Terminal::Timeout();
    for (;;) {
        const Keystroke key = read_key({text, yes_or_no_hints(question)}, {}, time_limit);
        if (key.kind == escape) {
            return is_pause ? match::Keyword::quit : match::Keyword::no;
        }
        if (question == Question::look || key.is_any_of({enter, timeout})) {
            typed_ahead_ = text::trim(key.text);
            return match::Keyword::yes;
        }
        if (question == Question::review && key.text == "+") {
            return match::Overrule{};
        }
    }
}

Keystroke GameScreen::read_key(Prompt prompt, std::initializer_list<Keystroke::Kind> closing_keys,
                               Terminal::Timeout time_limit) {
    using enum Keystroke::Kind;
    const auto paint = [&](Size size) { return game_frame(size, turn, prompt, display_); };
    for (;;) {
        const bool is_moving = display_.animation.is_running();
        const Keystroke key =
            terminal_.read_key(paint, is_moving ? Animation::frame_time : time_limit);
        if (is_moving && key.kind == timeout) {
            display_.animation.advance();
        } else if (display_.scroll && key.is_any_of({up, down, page_up, page_down})) {
            display_.scroll->move(key.kind);
        } else if (std::empty(closing_keys) || key.is_any_of(closing_keys)) {
            return prompt.field ? Keystroke{key.kind, *prompt.field} : key;
        } else if (prompt.field) {
            type_into(*prompt.field, key);
        }
    }
}

} // namespace hangman::ui
