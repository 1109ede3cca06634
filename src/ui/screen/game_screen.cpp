#include "ui/screen/game_screen.hpp"

#include "hangman/messages/game.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/text/hangul.hpp"
#include "hangman/text/utf8.hpp"

#include <algorithm>
#include <utility>

namespace hangman::ui {
namespace {

bool is_any_of(const Keystroke& key, std::initializer_list<Keystroke::Kind> kinds) {
    return std::ranges::count(kinds, key.kind) > 0;
}

} // namespace

void GameScreen::show(const app::Turn& turn, const Theme& theme, Animation animation) {
    const bool keeps_cursor = !turn.view.result && display_.cursor < turn.view.keys.size();
    display_ = {&theme, display_.appearance, animation,
                keeps_cursor ? display_.cursor : std::nullopt};
    turn_ = turn;
}

void GameScreen::add_notes(const app::Messages& notes) {
    turn_.notes.insert(turn_.notes.end(), notes.begin(), notes.end());
}

match::Action GameScreen::read_guess(const match::Match& match) {
    using enum Keystroke::Kind;
    for (;;) {
        Keystroke key = pick(read_key({.takes_letters = true}));
        if (key.kind == escape || key.kind == help) {
            return key.kind == help ? match::Action(match::Help{}) : match::Quit{};
        }
        if (key.kind == character && key.text != "/") {
            return match.parse(key.text);
        }
        if (key.kind == enter || !key.text.empty()) {
            const std::vector<KeyHint> hints{{messages::key_guess()}, {messages::key_cancel()}};
            key = read_field({messages::word_or_sequence(), hints, key.text}, {enter, escape});
            if (key.kind == enter && !key.text.empty()) {
                return match.parse(key.text);
            }
        }
    }
}

Keystroke GameScreen::pick(const Keystroke& key) {
    using enum Keystroke::Kind;
    const std::vector<match::Key>& keys = turn_.view.keys;
    std::optional<std::size_t>& cursor = display_.cursor;
    // A Korean input method sends a lone jamo only when Space follows it, so that is no key.
    const bool is_jamo = key.kind == character && text::is_jamo(text::first_char(key.text));
    const bool follows_jamo = std::exchange(follows_jamo_, is_jamo);
    const bool is_space = key.kind == character && key.text == " " && !follows_jamo;
    if (key.kind == item || (is_space && cursor)) {
        return {character, keys[is_space ? *cursor : key.item].letter.text};
    }
    if (!keys.empty() && (is_space || is_any_of(key, {up, down, left, right}))) {
        cursor = cursor ? key_after(key.kind, turn_.view, display_) : 0;
    }
    return key.text == " " ? Keystroke{other} : key;
}

match::Action GameScreen::read_answer(const match::Match& match, const std::string& question) {
    using enum Keystroke::Kind;
    const Keystroke key = read_field(
        {question, {{messages::key_answer()}, {messages::key_help()}, {messages::key_leave()}}, ""},
        {enter, escape, help});
    return key.kind == enter  ? match.parse(key.text)
           : key.kind == help ? match::Action(match::Help{})
                              : match::Quit{};
}

match::Action GameScreen::read_cover(const std::string& question) {
    using enum Keystroke::Kind;
    const Keystroke key = read_key({question,
                                    {{messages::key_go_on(), Button::Kind::enter},
                                     {messages::key_letters(), Button::Kind::escape}}});
    first_key_ = text::trim(key.text);
    return key.kind == escape ? match::Action(match::No{}) : match::Yes{};
}

match::Action GameScreen::read_whole_word(const match::Match& match, const std::string& question) {
    using enum Keystroke::Kind;
    const std::vector<KeyHint> hints{
        {messages::key_answer()}, {messages::key_help()}, {messages::key_letters()}};
    for (std::string typed = std::exchange(first_key_, {});; typed.clear()) {
        // Enter alone does nothing, as it may have been meant for the round before.
        const Keystroke key = read_field({question, hints, typed}, {enter, escape, help});
        if (key.kind != enter || !key.text.empty()) {
            return key.kind == enter  ? match.parse(key.text)
                   : key.kind == help ? match::Action(match::Help{})
                                      : match::No{};
        }
    }
}

match::Action GameScreen::read_review(const std::string& question) {
    using enum Keystroke::Kind;
    const Prompt prompt{question,
                        {{messages::key_go_on(), Button::Kind::enter},
                         {messages::key_overrule()},
                         {messages::key_leave(), Button::Kind::escape}}};
    for (;;) {
        if (const Keystroke key = read_key(prompt);
            key.text == "+" || is_any_of(key, {enter, escape})) {
            return key.kind == enter    ? match::Action(match::Yes{})
                   : key.kind == escape ? match::Action(match::No{})
                                        : match::Overrule{};
        }
    }
}

bool GameScreen::confirm(const Prompt& prompt, Terminal::Timeout time_limit) {
    using enum Keystroke::Kind;
    for (;;) {
        if (const Keystroke key = read_key(prompt, time_limit);
            is_any_of(key, {enter, timeout, escape})) {
            return key.kind != escape;
        }
    }
}

Keystroke GameScreen::read_field(Prompt prompt,
                                 std::initializer_list<Keystroke::Kind> closing_keys) {
    for (TextField typed{*prompt.field};; prompt.field = typed.text()) {
        const Keystroke key = read_key(prompt);
        if (is_any_of(key, closing_keys)) {
            return {key.kind, typed.text()};
        }
        typed.type(key);
    }
}

Keystroke GameScreen::read_key(const Prompt& prompt, Terminal::Timeout time_limit) {
    using enum Keystroke::Kind;
    const auto paint = [&](Size size) { return game_frame(size, turn_, prompt, display_); };
    for (;;) {
        const bool is_moving = display_.animation.is_running();
        Keystroke key = terminal_.read_key(paint, is_moving ? Animation::frame_time : time_limit);
        if (is_moving && key.kind == timeout) {
            display_.animation.advance();
        } else if (display_.scroll && is_any_of(key, {up, down, page_up, page_down})) {
            display_.scroll->move(key.kind);
        } else {
            return key;
        }
    }
}

} // namespace hangman::ui
