#include "hangman/log/log.hpp"
#include "hangman/messages/game.hpp"
#include "hangman/ui/frontends.hpp"
#include "hangman/ui/screen/game_layout.hpp"
#include "hangman/ui/screen/page_layout.hpp"
#include "hangman/ui/screen/words_screen.hpp"
#include "hangman/ui/stats_report.hpp"

#include <utility>

namespace hangman::ui {
namespace {

using Kind = Keystroke::Kind;

bool is_key(const Keystroke& key, std::string_view letter) {
    return key.kind == Kind::character && text::lower(key.text) == letter;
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

class ScreenFrontend final : public app::MenuFrontend {
public:
    ScreenFrontend(const Appearance& appearance, const Theme* theme)
        : appearance_(appearance), theme_(theme) {}

    ~ScreenFrontend() override {
        terminal_.reset();
        try {
            print(is_end_unseen_ ? drawn_turn(turn_, theme_.get(), appearance_)
                                 : lines_of(last_ending_),
                  appearance_);
            print(lines_of(unsaid_), appearance_);
            print(lines_of(conclusion_), appearance_);
        } catch (const std::exception& failure) {
            log::debug(failure.what()); // The terminal is gone.
        }
    }

    void say(const app::Message& message) override { unsaid_.push_back(message); }

    void show(const app::Turn& turn) override {
        if (!turn.help.empty()) {
            show_help(turn.help);
        }
        prompt_ = turn.prompt;
        if (turn.shows_board()) {
            turn_ = turn;
            is_end_unseen_ = turn.view.result && turn.view.result != game::Result::abandoned;
        } else {
            unsaid_.insert(unsaid_.end(), turn.notes.begin(), turn.notes.end());
        }
        if (!turn.ending.empty()) {
            last_ending_ = turn.ending;
            terminal().drop_typed_ahead();
        }
        if (turn.view.question == match::Question::none) {
            conclusion_ = turn.closing;
            is_conclusion_unseen_ = true;
        }
    }

    match::Action read_action(const match::Match& match) override {
        using enum match::Question;
        const auto parse = [&](const std::optional<std::string>& line) {
            return line ? match.parse(*line) : match::Leave{};
        };
        switch (match.question()) {
        case guess: return read_guess(match);
        case secret: return parse(ask_on_page(prompt_, Echo::hidden));
        case length: return parse(ask(prompt_));
        case add_word:
        case play_again:
            return read_yes_or_no({prompt_, {messages::key_yes, messages::key_no}})
                       ? match::Action(match::Yes{})
                       : match::No{};
        case next_round: return pause();
        default: break;
        }
        const Prompt prompt{
            prompt_, {messages::key_answer, messages::key_help, messages::key_leave}, ""};
        const auto [key, typed] =
            read_beside_board(prompt, {Kind::enter, Kind::escape, Kind::help});
        return key == Kind::help ? match::Help{}
                                 : parse(key == Kind::enter ? std::optional(typed) : std::nullopt);
    }

    std::optional<std::string> ask(const std::string& question) override {
        return ask_on_page(question, Echo::shown);
    }

    std::optional<std::string> ask_to_change(const std::string& question,
                                             const std::string& current) override {
        return ask_on_page(question, Echo::shown, current);
    }

    std::optional<std::size_t> choose(const app::Menu& menu) override {
        return choose_beside(menu, [&](std::size_t) {
            return menu.has_picture ? draw_victory(theme_.get()) : Lines{};
        });
    }

    void show_stats(const profile::Summary& summary) override {
        scroll_through(messages::stats(), [&](Size size) {
            Appearance fitted = appearance_;
            fitted.columns = body_size(size).columns;
            return draw_report(stats_report(summary), fitted);
        });
    }

    [[nodiscard]] bool has_words_screen() const override { return true; }

    app::WordsRequest show_words(const std::string& title, const words::WordList& list,
                                 app::WordsCursor& cursor) override {
        return run_words_screen(terminal(), title, list, cursor, std::exchange(unsaid_, {}));
    }

    [[nodiscard]] std::optional<std::string> theme_name() const override {
        return std::string(theme_.get().name);
    }

    void suggest_theme(const std::string& name) override { theme_.suggest(name); }

    void choose_theme() override {
        const auto preview = [](std::size_t row) {
            return draw_stage(*themes()[std::min(row, themes().size() - 1)], 0,
                              game::default_lives);
        };
        theme_.choose(choose_beside(theme_.menu(), preview));
    }

private:
    enum class Echo : std::uint8_t { shown, hidden };
    /// The key that closed a field, and what was typed in it.
    using FieldResult = std::pair<Kind, std::string>;

    Terminal& terminal() { return terminal_ ? *terminal_ : terminal_.emplace(appearance_); }

    match::Action read_guess(const match::Match& match) {
        const Prompt prompt{
            messages::press_a_letter(),
            {messages::key_hint, messages::key_word, messages::key_help, messages::key_leave}};
        for (;;) {
            const Keystroke key = read_key_beside_board(prompt);
            if (key.kind == Kind::escape || key.kind == Kind::help) {
                return key.kind == Kind::help ? match::Action(match::Help{}) : match::Leave{};
            }
            if (key.kind == Kind::character && key.text != "/") {
                return match.parse(key.text);
            }
            if (key.kind == Kind::enter || !key.text.empty()) {
                const Prompt field{messages::word_or_sequence(),
                                   {messages::key_guess, messages::key_cancel},
                                   key.text};
                const auto [last_key, typed] =
                    read_beside_board(field, {Kind::enter, Kind::escape});
                if (last_key == Kind::enter && !typed.empty()) {
                    return match.parse(typed);
                }
            }
        }
    }

    /// Lets the person see a finished round before the next one starts unasked.
    match::Action pause() {
        if (!read_yes_or_no({prompt_, {messages::key_now, messages::key_leave}},
                            std::chrono::seconds(5))) {
            return match::Leave{};
        }
        if (const std::string& word = turn_.view.answer.word; !word.empty()) {
            unsaid_ = {{messages::last_answer({{"word", word}})}};
        }
        return match::Yes{};
    }

    void show_help(const std::string& help) {
        Lines lines;
        for (const Line& paragraph : lines_of({{help}})) {
            lines.resize(lines.empty() ? 0 : lines.size() + 1);
            lines.push_back(paragraph);
        }
        scroll_through(messages::help_title(), [&](Size) { return lines; });
    }

    std::optional<std::string> ask_on_page(const std::string& question, Echo echo,
                                           const std::string& current = {}) {
        const app::Messages notes = std::exchange(unsaid_, {});
        for (TextField typed{current};;) {
            const Keystroke key = terminal().read_key([&](Size size) {
                return question_frame(size, question, echo == Echo::shown ? typed : TextField{},
                                      notes);
            });
            if (key.kind == Kind::enter || key.kind == Kind::escape) {
                return key.kind == Kind::enter ? std::optional(typed.text()) : std::nullopt;
            }
            typed.edit(key);
        }
    }

    void put_unsaid_on_board() {
        turn_.notes.insert(turn_.notes.end(), unsaid_.begin(), unsaid_.end());
        unsaid_.clear();
        is_end_unseen_ = false;
    }

    FieldResult read_beside_board(const Prompt& prompt, std::initializer_list<Kind> closing_keys) {
        put_unsaid_on_board();
        for (TextField typed{*prompt.field};;) {
            const Keystroke key = terminal().read_key([&](Size size) {
                return game_frame(size, turn_, {prompt.text, prompt.hints, typed.text()},
                                  theme_.get(), appearance_);
            });
            if (std::ranges::count(closing_keys, key.kind) > 0) {
                return {key.kind, typed.text()};
            }
            typed.type(key);
        }
    }

    Keystroke read_key_beside_board(const Prompt& prompt, Terminal::Timeout timeout = {}) {
        put_unsaid_on_board();
        return terminal().read_key(
            [&](Size size) { return game_frame(size, turn_, prompt, theme_.get(), appearance_); },
            timeout);
    }

    bool read_yes_or_no(const Prompt& prompt, Terminal::Timeout timeout = {}) {
        for (;;) {
            const Keystroke key = read_key_beside_board(prompt, timeout);
            if (key.kind == Kind::enter || key.kind == Kind::timeout || is_key(key, "y") ||
                is_key(key, " ")) {
                return true;
            }
            if (key.kind == Kind::escape || is_key(key, "n")) {
                return false;
            }
        }
    }

    void scroll_through(const std::string& title, const std::function<Lines(Size)>& text) {
        for (Scroll scroll;;) {
            const Keystroke key = terminal().read_key(
                [&](Size size) { return page_frame(size, title, text(size), scroll); });
            if (key.kind == Kind::enter || key.kind == Kind::escape || is_key(key, "q")) {
                return;
            }
            scroll.move(is_key(key, " ") ? Kind::page_down : key.kind);
        }
    }

    /// Back in the menu, the end of a game must be seen before the menu covers it.
    void show_end_of_game() {
        if (!std::exchange(is_conclusion_unseen_, false)) {
            return;
        }
        if (is_end_unseen_) {
            read_yes_or_no({messages::press_enter(), {messages::key_go_on}});
        }
        const bool was_left = turn_.view.result == game::Result::abandoned;
        unsaid_ = was_left ? last_ending_ : app::Messages{};
        unsaid_.insert(unsaid_.end(), conclusion_.begin(), conclusion_.end());
        if (conclusion_.size() > 1) {
            scroll_through(messages::result(),
                           [notes = std::exchange(unsaid_, {})](Size) { return lines_of(notes); });
        }
        turn_ = {};
    }

    std::optional<std::size_t> choose_beside(app::Menu menu,
                                             const std::function<Lines(std::size_t)>& picture) {
        show_end_of_game();
        const app::Messages notes = std::exchange(unsaid_, {});
        const std::size_t way_out = menu.items.size();
        for (;;) {
            const Keystroke key = terminal().read_key(
                [&](Size size) { return menu_frame(size, menu, picture(menu.current), notes); });
            if (key.kind == Kind::escape || is_key(key, "0") || is_key(key, "q")) {
                return std::nullopt;
            }
            if (key.kind == Kind::enter) {
                return menu.current == way_out ? std::nullopt : std::optional(menu.current);
            }
            for (std::size_t row = 0; row < way_out; ++row) {
                if (const char letter = menu.items[row].shortcut;
                    is_key(key, letter != 0 ? std::string(1, letter) : std::to_string(row + 1))) {
                    return row;
                }
            }
            menu.current = row_after(menu.current, way_out + 1, key.kind);
        }
    }

    Appearance appearance_;
    ThemeChoice theme_;
    std::optional<Terminal> terminal_;
    app::Turn turn_; ///< The last one that had a board.
    std::string prompt_;
    app::Messages unsaid_;
    app::Messages last_ending_;
    app::Messages conclusion_;
    bool is_end_unseen_ = false;
    bool is_conclusion_unseen_ = false;
};

} // namespace

std::unique_ptr<app::MenuFrontend> make_screen_frontend(const Appearance& appearance,
                                                        const Theme* theme) {
    return std::make_unique<ScreenFrontend>(appearance, theme);
}

} // namespace hangman::ui
