#include "hangman/log/log.hpp"
#include "hangman/messages/game.hpp"
#include "hangman/messages/players.hpp"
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

std::string stars_for(std::string_view typed) {
    std::string stars(text::Alphabet().split(typed).size(), '*');
    return stars;
}

/// Returns the row that a key leads to, of `rows`.
std::size_t row_after(std::size_t row, std::size_t rows, Kind key) {
    switch (key) {
    case Kind::up: return (row + rows - 1) % rows;
    case Kind::down: return (row + 1) % rows;
    case Kind::home:
    case Kind::page_up: return 0;
    case Kind::end:
    case Kind::page_down: return rows - 1;
    default: return row;
    }
}

/// Moves to the name that is being typed, and returns what to say of it.
app::Messages find_name(app::Menu& menu, const std::string& typed) {
    const auto found = menu.find(typed);
    menu.current = found.value_or(menu.current);
    return {found ? app::Message{typed, app::Tone::strong}
                  : app::Message{messages::no_such_name({{"name", typed}}), app::Tone::notice}};
}

/// Returns the item that a click chooses, or a key by its shortcut or its number.
std::optional<std::size_t> item_of_key(const app::Menu& menu, const Keystroke& key) {
    for (std::size_t row = 0; row < menu.items.size(); ++row) {
        if (const char letter = menu.items[row].shortcut;
            (key.kind == Kind::item && key.item == row) ||
            is_key(key, letter != 0 ? std::string(1, letter) : std::to_string(row + 1))) {
            return row;
        }
    }
    return std::nullopt;
}

class ScreenFrontend final : public app::MenuFrontend {
public:
    explicit ScreenFrontend(const Appearance& appearance) : appearance_(appearance) {}

    ~ScreenFrontend() override {
        terminal_.reset();
        try {
            print(is_end_unseen_ ? drawn_turn(game_->turn(), theme_.get(), appearance_)
                                 : lines_of(last_ending_),
                  appearance_);
            print(lines_of(unsaid_), appearance_);
            print(lines_of(closing_), appearance_);
            print(result_lines(result_, appearance_), appearance_);
        } catch (const std::exception& failure) {
            log::debug(failure.what()); // The terminal is gone.
        }
    }

    void say(const app::Message& message) override { unsaid_.push_back(message); }
    void announce_list(const app::Message& /*message*/) override {} // The title bar names it.

    void show(const app::Turn& turn) override {
        if (!turn.help.empty()) {
            show_help(turn.view.computer_guesses ? turn.help
                                                 : turn.help + '\n' + messages::help_picking());
        }
        prompt_ = turn.prompt;
        const bool is_finished = turn.view.result && turn.view.result != game::Result::abandoned;
        if (turn.shows_board()) {
            game().show(turn, theme_.get(), has_animation_ ? Animation(turn) : Animation());
            is_end_unseen_ = is_finished;
        } else {
            unsaid_.insert(unsaid_.end(), turn.notes.begin(), turn.notes.end());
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
        for (TextField name;;) {
            const Keystroke key = terminal().read_key([&](Size size) {
                return menu_frame(size, menu, picture_for(menu), notes, appearance_);
            });
            // A digit is part of a name once one is begun.
            const auto item = name.before.empty() || key.kind == Kind::item ? item_of_key(menu, key)
                                                                            : std::nullopt;
            const bool is_zero = name.before.empty() && is_key(key, "0");
            if (item || is_zero || key.kind == Kind::escape ||
                (!menu.has_names && is_key(key, "q"))) {
                return item;
            }
            if (menu.has_names && name.type(key)) {
                notes = find_name(menu, name.before);
            } else if (key.kind == Kind::enter && menu.find(name.before)) {
                return menu.current == menu.rows() ? std::nullopt : std::optional(menu.current);
            } else {
                name = {};
                menu.current = row_after(menu.current, menu.rows() + 1, key.kind);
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
            if (key != Kind::enter) {
                return {{key == Kind::insert ? add : key == Kind::erase ? remove : undo, entry}};
            }
            if (const auto chosen = choose(app::WordsRequest::menu(entry.word))) {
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
    enum class Echo : std::uint8_t { shown, stars };

    Terminal& terminal() { return terminal_ ? *terminal_ : terminal_.emplace(appearance_); }
    GameScreen& game() { return game_ ? *game_ : game_.emplace(terminal(), appearance_); }

    /// Returns the game screen, with all that is yet to be said on it.
    GameScreen& board() {
        game().add_notes(std::exchange(unsaid_, {}));
        is_end_unseen_ = false;
        return game();
    }

    match::Action read_reply(const match::Match& match) {
        using enum match::Question;
        const auto parse = [&](const std::optional<std::string>& line) {
            return line ? match.parse(*line) : match::Leave{};
        };
        switch (match.question()) {
        case guess: return board().read_guess(match);
        case secret: return parse(ask_on_page({prompt_}, Echo::stars));
        case length: return parse(ask({prompt_}));
        case steal:
        case places:
        case confirm_word:
        case tell_word: return board().read_answer(match, prompt_);
        case look: return board().read_cover(prompt_);
        case recall: return board().read_whole_word(match, prompt_);
        case review: return board().read_review(prompt_);
        case next_round: return pause();
        default:
            return board().confirm({prompt_,
                                    {{messages::key_yes(), Button::Kind::enter},
                                     {messages::key_no(), Button::Kind::escape}}})
                       ? match::Action(match::Yes{})
                       : match::No{};
        }
    }

    /// Lets the person see a finished round before the next one starts unasked.
    match::Action pause() {
        if (!board().confirm({prompt_,
                              {{messages::key_now(), Button::Kind::enter},
                               {messages::key_leave(), Button::Kind::escape}}},
                             std::chrono::seconds(5))) {
            return match::Quit{};
        }
        // In practice the same word may come next, and it must not be there to copy.
        if (const match::RoundView& view = game().turn().view;
            !view.answer.word.empty() && !holds_alternative<match::PracticeView>(view.part)) {
            unsaid_ = {{messages::last_answer({{"word", view.answer.word}})}};
        }
        return match::Yes{};
    }

    /// A result stays on the screen, beside the last board, until the person has read it.
    void end_game(const app::Turn& turn) {
        closing_ = turn.closing;
        result_ = turn.result;
        const bool is_shown_now = is_end_unseen_ && !result_.empty();
        is_closing_unseen_ = !is_shown_now;
        if (is_shown_now) {
            // It has no button, so that the mouse can select the result.
            board().confirm({messages::press_enter(), {{messages::key_go_on()}}});
        }
        last_ending_ = turn.view.result ? last_ending_ : app::Messages{};
        was_left_ = turn.view.result == game::Result::abandoned;
    }

    void show_help(const std::string& help) {
        Lines lines;
        for (const Line& paragraph : lines_of({{help}})) {
            lines.resize(lines.empty() ? 0 : lines.size() + 1);
            lines.push_back(paragraph);
        }
        scroll_through(messages::help_title(), [&](Size) { return lines; });
    }

    std::optional<std::string> ask_on_page(const app::TextQuestion& question, Echo echo) {
        const app::Messages notes = std::exchange(unsaid_, {});
        for (TextField typed{question.current};;) {
            const Keystroke key = terminal().read_key([&](Size size) {
                return question_frame(size, question.prompt,
                                      echo == Echo::shown ? typed
                                                          : TextField{stars_for(typed.before),
                                                                      stars_for(typed.after)},
                                      notes);
            });
            if (key.kind == Kind::enter || key.kind == Kind::escape) {
                return key.kind == Kind::enter ? std::optional(typed.text()) : std::nullopt;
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
                        PageUse use = PageUse::reading) {
        for (Scroll scroll;;) {
            const Keystroke key = terminal().read_key(
                [&](Size size) { return page_frame(size, title, text(size), scroll, use); });
            if (key.kind == Kind::enter || key.kind == Kind::escape || is_key(key, "q")) {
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
            board().confirm(
                {messages::press_enter(), {{messages::key_go_on(), Button::Kind::enter}}});
        }
        unsaid_ = was_left_ ? last_ending_ : app::Messages{};
        unsaid_.insert(unsaid_.end(), closing_.begin(), closing_.end());
        if (closing_.size() + result_.size() > 1) {
            Lines page = lines_of(std::exchange(unsaid_, {}));
            append(page, result_lines(result_, appearance_));
            scroll_through(
                messages::result(), [&](Size) { return page; }, PageUse::copying);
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
    app::Messages closing_;
    app::Messages result_;
    bool has_animation_ = false;
    bool is_end_unseen_ = false;
    bool is_closing_unseen_ = false;
    bool was_left_ = false;
};

} // namespace

std::unique_ptr<app::MenuFrontend> make_screen_frontend(const Appearance& appearance) {
    return std::make_unique<ScreenFrontend>(appearance);
}

} // namespace hangman::ui
