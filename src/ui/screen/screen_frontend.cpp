#include "hangman/error.hpp"
#include "hangman/log/log.hpp"
#include "hangman/messages/game.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/messages/players.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/replace.hpp"
#include "hangman/ui/frontends.hpp"
#include "hangman/ui/stats_report.hpp"
#include "ui/board.hpp"
#include "ui/screen/game_screen.hpp"
#include "ui/screen/menu_layout.hpp"
#include "ui/screen/words_screen.hpp"
#include "ui/theme_choice.hpp"

#include <utility>

namespace hangman::ui {
namespace {

using Kind = Keystroke::Kind;

bool is_key(const Keystroke& key, std::string_view letter) {
    return key.kind == Kind::character && text::lower(key.text) == letter;
}

/// Returns the key's text if it acts by itself. Where names are typed, only a digit that starts
/// none of them does.
std::string acting_key(const app::Menu& menu, const Keystroke& key) {
    const bool acts = !menu.has_names || (text::whole_number(key.text) && !menu.find(key.text));
    return key.kind == Kind::character && acts ? text::lower(key.text) : "";
}

enum class Echo : std::uint8_t { shown, stars };

/// A field is one row, so the line ends and tabs of a pasted list show as signs.
std::string echo_of(std::string_view typed, Echo echo) {
    return echo == Echo::stars ? std::string(text::Alphabet().split(typed).size(), '*')
                               : text::replace_all(text::replace_all(typed, "\n", "¶"), "\t", "¦");
}

/// A menu is one page, and the arrows go round from one end of it to the other.
std::size_t menu_row_after(const app::Menu& menu, Kind key) {
    const std::size_t rows = menu.rows() + 1;
    if (key == Kind::up || key == Kind::down) {
        return (menu.current + (key == Kind::up ? rows - 1 : 1)) % rows;
    }
    return std::min(row_after(menu.current, key, rows), rows - 1);
}

/// Returns the item that has this shortcut or number.
std::optional<std::size_t> item_of_key(const app::Menu& menu, const std::string& key) {
    for (std::size_t row = 0; row < menu.items.size(); ++row) {
        const char letter = menu.items[row].shortcut;
        if (key == (letter != 0 ? std::string(1, letter) : std::to_string(row + 1))) {
            return row;
        }
    }
    return std::nullopt;
}

/// Returns the item that has this very name, or else this key, or else a name that starts so.
std::optional<std::size_t> row_named(const app::Menu& menu, const std::string& typed) {
    const auto named = menu.find(typed);
    const auto item = typed.size() == 1 ? item_of_key(menu, text::lower(typed)) : std::nullopt;
    return item && !(named && menu.items[*named].label == typed) ? item : named;
}

/// Moves to the name that is being typed, and returns what to say of it.
app::Messages find_name(app::Menu& menu, const std::string& typed) {
    const auto found = row_named(menu, typed);
    menu.current = found.value_or(menu.current);
    return {found ? app::Message{typed, app::Tone::strong}
                  : app::Message{messages::no_such_name({{"name", typed}}), app::Tone::notice}};
}

class ScreenFrontend final : public app::MenuFrontend {
public:
    explicit ScreenFrontend(const Appearance& appearance) : appearance_(appearance) {}

    ~ScreenFrontend() override {
        terminal_.reset();
        try {
            print(is_end_unseen_ ? drawn_turn(game_->turn, theme_.get(), appearance_)
                                 : lines_of(last_ending_),
                  appearance_);
            print(lines_of(unsaid_), appearance_);
            print(lines_of(last_turn_.closing), appearance_);
            print(result_lines(last_turn_.result, appearance_), appearance_);
        } catch (const std::exception& failure) {
            log::debug(failure.what()); // The terminal is gone.
        }
    }

    void say(const app::Message& message) override { unsaid_.push_back(message); }
    void announce_list(const app::Message& /*message*/) override {} // The title bar names it.

    void show(const app::Turn& turn) override {
        if (!turn.help.empty()) {
            const std::string more =
                turn.view.computer_guesses ? "" : '\n' + messages::help_picking();
            Lines page = lines_of({{text::replace_all(turn.help + more, "\n", "\n\n")}});
            scroll_through(messages::help_title(), [&](Size) { return page; });
        }
        prompt_ = turn.prompt;
        const bool is_finished = turn.view.result && turn.view.result != game::Result::abandoned;
        if (turn.shows_board()) {
            game().show(turn, theme_.get(), has_animation_ ? Animation(turn) : Animation());
            is_end_unseen_ = is_finished;
        } else {
            append(unsaid_, turn.notes);
        }
        if (!turn.ending.empty()) {
            last_ending_ = turn.ending;
            terminal().drop_typed_ahead();
        }
        if (turn.view.question == match::Question::none) {
            end_game(turn);
        }
    }

    match::Action read_action(const match::Match& match) override {
        const match::Action action = read_reply(match);
        // Once the input has ended, every key is Esc, and there is nobody to ask.
        return terminal().has_ended() ? match::Leave{} : action;
    }

    std::optional<std::string> ask(const app::TextQuestion& question) override {
        return ask_on_page(question, Echo::shown);
    }

    std::optional<std::size_t> choose(const app::Menu& offered) override {
        show_end_of_game();
        app::Menu menu = offered;
        app::Messages notes = std::exchange(unsaid_, {});
        for (std::string name;;) {
            const Keystroke key = terminal().read_key([&](Size size) {
                return menu_frame(size, menu, picture_for(menu), notes, appearance_);
            });
            const std::string own = name.empty() ? acting_key(menu, key) : "";
            const auto item = key.kind == Kind::item ? key.item : item_of_key(menu, own);
            if (item || own == "0" || own == "q" || key.kind == Kind::escape) {
                return item;
            }
            if (menu.has_names && type_into(name, key)) {
                notes = find_name(menu, name);
            } else if (key.kind == Kind::enter && row_named(menu, name)) {
                return menu.current == menu.rows() ? std::nullopt : std::optional(menu.current);
            } else {
                name.clear();
                menu.current = menu_row_after(menu, key.kind);
            }
        }
    }

    void show_stats(const app::Stats& stats, const std::string& scope) override {
        const Report report = stats_report(stats, scope);
        scroll_through(messages::stats(), [&](Size size) {
            Appearance fitted = appearance_;
            fitted.columns = body_size(size).columns;
            return draw_report(report, fitted);
        });
    }

    std::optional<app::WordsRequest> show_words(const std::string& title,
                                                const words::WordList& list,
                                                app::WordsCursor& cursor) override {
        using enum app::WordsRequest::Kind;
        for (;;) {
            const auto [key, entry] =
                run_words_screen(terminal(), title, list, cursor, std::exchange(unsaid_, {}));
            if (key == Kind::escape) {
                return std::nullopt;
            }
            if (key == Kind::insert || key == Kind::restore) {
                return {{key == Kind::insert ? add : undo, entry}};
            }
            // Delete only offers the removal. Held down, it would remove more than undo brings
            // back.
            app::Menu menu = app::WordsRequest::menu(entry.word);
            menu.current = key == Kind::erase ? static_cast<std::size_t>(remove) : menu.current;
            if (const auto chosen = choose(menu)) {
                return {{static_cast<app::WordsRequest::Kind>(*chosen), entry}};
            }
        }
    }

    void suggest_theme(const std::string& name) override { theme_.suggest(name); }

    void set_display(const app::Config& config) override {
        theme_.set(config.theme);
        has_animation_ = config.has_animation;
    }

private:
    Terminal& terminal() { return terminal_ ? *terminal_ : terminal_.emplace(appearance_); }
    GameScreen& game() { return game_ ? *game_ : game_.emplace(terminal(), appearance_); }

    /// Returns the game screen, with all that is yet to be said on it.
    GameScreen& board() {
        append(game().turn.notes, std::exchange(unsaid_, {}));
        is_end_unseen_ = false;
        return game();
    }

    match::Action read_reply(const match::Match& match) {
        using enum match::Question;
        if (match.question() == secret || match.question() == length) {
            const auto line =
                ask_on_page({prompt_}, match.question() == secret ? Echo::stars : Echo::shown);
            return line ? match.parse(*line) : match::Leave{};
        }
        match::Action action = board().read_action(match, prompt_);
        // In practice the same word may come next, and it must not be there to copy.
        if (const match::RoundView& view = game().turn.view;
            match.question() == next_round && action == match::Keyword::yes &&
            !view.answer.word.empty() && !holds_alternative<match::PracticeView>(view.part)) {
            unsaid_ = {{messages::last_answer({{"word", view.answer.word}})}};
        }
        return action;
    }

    void wait_for_enter(Button::Kind click) {
        board().read_key({messages::press_enter(), {{messages::key_go_on(), click}}},
                         {Kind::enter, Kind::escape});
    }

    /// A result stays on the screen, beside the last board, until the person has read it.
    void end_game(const app::Turn& turn) {
        last_turn_ = turn;
        is_closing_unseen_ = !is_end_unseen_ || turn.result.empty();
        if (!is_closing_unseen_) {
            wait_for_enter(
                Button::Kind::none); // Without a button, the mouse can select the result.
        }
        last_ending_ = turn.view.result ? last_ending_ : app::Messages{};
    }

    std::optional<std::string> ask_on_page(const app::TextQuestion& question, Echo echo) {
        app::Messages notes = std::exchange(unsaid_, {});
        for (TextField typed{question.current};;) {
            const TextField shown{echo_of(typed.before, echo), echo_of(typed.after, echo)};
            const Keystroke key = terminal().read_key(
                [&](Size size) { return question_frame(size, question.prompt, shown, notes); });
            try {
                if (key.kind == Kind::enter && question.check) {
                    question.check(typed.text());
                }
                if (key.is_any_of({Kind::enter, Kind::escape})) {
                    return key.kind == Kind::enter ? std::optional(typed.text()) : std::nullopt;
                }
            } catch (const Error& refusal) {
                notes = {{refusal.what(), app::Tone::bad}};
            }
            if (key.kind == Kind::long_paste) {
                notes = {{messages::paste_too_long(), app::Tone::bad}};
            }
            typed.edit(question.takes_list && !key.as_list.empty()
                           ? Keystroke{key.kind, key.as_list}
                           : key);
            if (key.kind == Kind::tab && question.complete) {
                typed.before += question.complete(typed.before);
            }
        }
    }

    void scroll_through(const std::string& title, const std::function<Lines(Size)>& text,
                        Button::Kind click = Button::Kind::enter) {
        for (Scroll scroll;;) {
            const Keystroke key = terminal().read_key(
                [&](Size size) { return page_frame(size, title, text(size), scroll, click); });
            if (key.is_any_of({Kind::enter, Kind::escape}) || is_key(key, "q")) {
                return;
            }
            scroll.move(is_key(key, " ") ? Kind::page_down : key.kind);
        }
    }

    /// Back in the menu, the end of a game must be seen before the menu covers it.
    void show_end_of_game() {
        if (!std::exchange(is_closing_unseen_, false)) {
            return;
        }
        if (is_end_unseen_) {
            wait_for_enter(Button::Kind::enter);
        }
        unsaid_ =
            last_turn_.view.result == game::Result::abandoned ? last_ending_ : app::Messages{};
        append(unsaid_, last_turn_.closing);
        if (last_turn_.closing.size() + last_turn_.result.size() > 1) {
            Lines page = lines_of(std::exchange(unsaid_, {}));
            append(page, result_lines(last_turn_.result, appearance_));
            // Without a button, the mouse can select the text.
            scroll_through(
                messages::result(), [&](Size) { return page; }, Button::Kind::none);
        }
    }

    [[nodiscard]] Lines picture_for(const app::Menu& menu) const {
        const auto name =
            menu.current < menu.rows() ? menu.items[menu.current].theme : std::nullopt;
        const Theme& theme = name ? theme_.named(*name) : theme_.get();
        return menu.has_picture ? draw_stage(theme, 0, game::default_lives) : Lines{};
    }

    Appearance appearance_;
    ThemeChoice theme_;
    std::optional<Terminal> terminal_;
    std::optional<GameScreen> game_;
    std::string prompt_;
    app::Messages unsaid_;
    app::Messages last_ending_;
    app::Turn last_turn_; ///< It ended the last game.
    bool has_animation_ = false;
    bool is_end_unseen_ = false;
    bool is_closing_unseen_ = false;
};

} // namespace

std::unique_ptr<app::MenuFrontend> make_screen_frontend(const Appearance& appearance) {
    return std::make_unique<ScreenFrontend>(appearance);
}

} // namespace hangman::ui
