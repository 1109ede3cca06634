#include "hangman/log/log.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/ui/faces.hpp"
#include "hangman/ui/screen/game_layout.hpp"
#include "hangman/ui/screen/page_layout.hpp"
#include "hangman/ui/screen/terminal.hpp"
#include "hangman/ui/stats_page.hpp"
#include "hangman/ui/turn.hpp"
#include "hangman/words/search.hpp"

#include <utility>

namespace hangman::ui {
namespace {

using Kind = Keystroke::Kind;

/// False if the key is not one that edits a field.
bool type_into(std::string& field, const Keystroke& key) {
    constexpr std::size_t most_bytes = 8192;
    if (key.kind == Kind::character || key.kind == Kind::paste) {
        field += field.size() < most_bytes ? key.text : "";
    } else if (key.kind == Kind::backspace || key.kind == Kind::clear_line) {
        std::string_view kept = key.kind == Kind::backspace ? field : std::string_view();
        if (!kept.empty()) {
            text::last_char(kept);
        }
        field.resize(kept.size());
    } else {
        return false;
    }
    return true;
}

bool is_key(const Keystroke& key, std::string_view letter) {
    return key.kind == Kind::character && text::lower(key.text) == letter;
}

/// The row that a key leads to, of `rows`.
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

class ScreenFace final : public app::Face {
public:
    ScreenFace(const Appearance& appearance, const Theme& theme)
        : appearance_(appearance), theme_(&theme) {}

    ~ScreenFace() override {
        terminal_.reset();
        try {
            print(is_end_unseen_ ? drawn_turn(scene_, *theme_, appearance_)
                                 : lines_of(last_ending_),
                  appearance_);
            print(lines_of(unsaid_), appearance_);
            print(lines_of(conclusion_), appearance_);
        } catch (const std::exception& failure) {
            log::debug(failure.what()); // The terminal is gone.
        }
    }

    void say(const app::Note& note) override { unsaid_.push_back(note); }

    void conclude(const app::Notes& notes) override {
        conclusion_ = notes;
        is_conclusion_unseen_ = true;
    }

    void explain_guessing() override {} // The prompt and the footer do.

    void show(const app::Scene& scene) override {
        scene_ = scene;
        is_end_unseen_ = scene.result && scene.result != profile::Result::abandoned;
        if (scene.result) {
            last_ending_ = scene.ending;
            terminal().drop_typed_ahead();
        }
    }

    std::optional<std::string> read_move() override {
        if (scene_.question) {
            return read_field(beside_scene(*scene_.question,
                                           {{"Enter", "answer"}, {"F1", "help"}, {"Esc", "leave"}}),
                              {});
        }
        const Prompt prompt{"Press a letter, or Enter for a word.",
                            {{"?", "hint"}, {"Enter", "word"}, {"F1", "help"}, {"Esc", "leave"}}};
        for (;;) {
            const Keystroke key = read_beside_scene(prompt);
            if (key.kind == Kind::escape) {
                return std::nullopt;
            }
            if (key.kind == Kind::help || (key.kind == Kind::character && key.text != "/")) {
                return key.kind == Kind::help ? "/help" : key.text;
            }
            if (key.kind == Kind::enter || !key.text.empty()) {
                auto typed = read_field(
                    beside_scene("Word or sequence:", {{"Enter", "guess"}, {"Esc", "cancel"}}),
                    key.text);
                if (typed && !typed->empty()) {
                    return typed;
                }
            }
        }
    }

    bool pause() override {
        const Prompt prompt{"The next word is coming.", {{"Enter", "now"}, {"Esc", "leave"}}};
        const auto answer = read_yes_or_no(prompt, std::chrono::seconds(5));
        if (answer && !scene_.answer.empty()) {
            unsaid_ = {{"The last word was: " + scene_.answer}};
        }
        return answer;
    }

    bool confirm(const std::string& question) override {
        return read_yes_or_no({question, {{"Enter or Y", "yes"}, {"Esc or N", "no"}}});
    }

    std::optional<std::string> ask(const std::string& question, app::Echo echo) override {
        const app::Notes notes = std::exchange(unsaid_, {});
        return read_field(
            [&](Size size, const std::string& typed) {
                return question_frame(size, question, echo == app::Echo::shown ? typed : "", notes);
            },
            {});
    }

    std::optional<std::size_t> choose(const app::Menu& menu) override {
        return choose_beside(menu, [&](std::size_t) { return draw_victory(*theme_); });
    }

    void show_page(const std::string& title, const std::vector<std::string>& text) override {
        Lines lines;
        for (const std::string& paragraph : text) {
            lines.resize(lines.empty() ? 0 : lines.size() + 1);
            lines.emplace_back(paragraph);
        }
        scroll_through(title, [&](Size) { return lines; });
    }

    void show_stats(const profile::Summary& summary) override {
        scroll_through("Stats", [&](Size size) {
            Appearance fitted = appearance_;
            fitted.columns = body_size(size).columns;
            return stats_page(summary, fitted);
        });
    }

    void browse(const std::string& title, const words::WordList& list) override {
        std::string pattern;
        std::vector<words::Index> found = words::search(list, pattern);
        for (Scroll scroll;;) {
            const Keystroke key = terminal().read_key([&](Size size) {
                return browser_frame(size, title, list, found, pattern, scroll);
            });
            if (key.kind == Kind::escape) {
                return;
            }
            scroll.move(key.kind);
            if (type_into(pattern, key)) {
                found = words::search(list, pattern);
                scroll = {};
            }
        }
    }

    [[nodiscard]] std::optional<std::string> theme_name() const override {
        return std::string(theme_->name);
    }

    void choose_theme() override {
        const auto preview = [](std::size_t row) {
            return draw_stage(*themes()[std::min(row, themes().size() - 1)], 0,
                              game::default_lives);
        };
        if (const auto chosen = choose_beside(theme_menu(*theme_), preview)) {
            theme_ = themes()[*chosen];
        }
    }

private:
    using FieldPainter = std::function<Frame(Size, const std::string& typed)>;

    Terminal& terminal() { return terminal_ ? *terminal_ : terminal_.emplace(appearance_); }

    void add_unsaid_to_scene() {
        scene_.notes.insert(scene_.notes.end(), unsaid_.begin(), unsaid_.end());
        unsaid_.clear();
    }

    FieldPainter beside_scene(const std::string& question, const std::vector<KeyHint>& hints) {
        add_unsaid_to_scene();
        is_end_unseen_ = false;
        return [this, question, hints](Size size, const std::string& typed) {
            return game_frame(size, scene_, {question, hints, typed}, *theme_, appearance_);
        };
    }

    Keystroke read_beside_scene(const Prompt& prompt, Terminal::Timeout timeout = {}) {
        add_unsaid_to_scene();
        is_end_unseen_ = false;
        return terminal().read_key(
            [&](Size size) { return game_frame(size, scene_, prompt, *theme_, appearance_); },
            timeout);
    }

    bool read_yes_or_no(const Prompt& prompt, Terminal::Timeout timeout = {}) {
        for (;;) {
            const Keystroke key = read_beside_scene(prompt, timeout);
            if (key.kind == Kind::enter || is_key(key, "y") || is_key(key, " ")) {
                return true;
            }
            if (key.kind == Kind::escape || is_key(key, "n")) {
                return false;
            }
        }
    }

    std::optional<std::string> read_field(const FieldPainter& paint, std::string typed) {
        for (;;) {
            const Keystroke key =
                terminal().read_key([&](Size size) { return paint(size, typed); });
            if (key.kind == Kind::escape) {
                return std::nullopt;
            }
            if (key.kind == Kind::enter ||
                (key.kind == Kind::help && scene_.question && !scene_.result)) {
                return key.kind == Kind::enter ? typed : "/help";
            }
            type_into(typed, key);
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
            read_yes_or_no({"Press Enter to go on.", {{"Enter", "go on"}}});
        }
        const bool was_left = scene_.result == profile::Result::abandoned;
        unsaid_ = was_left ? last_ending_ : app::Notes{};
        unsaid_.insert(unsaid_.end(), conclusion_.begin(), conclusion_.end());
        if (conclusion_.size() > 1) {
            scroll_through("Result",
                           [notes = std::exchange(unsaid_, {})](Size) { return lines_of(notes); });
        }
        scene_ = {};
    }

    std::optional<std::size_t> choose_beside(app::Menu menu,
                                             const std::function<Lines(std::size_t)>& picture) {
        show_end_of_game();
        const app::Notes notes = std::exchange(unsaid_, {});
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
                if (is_key(key, std::to_string(row + 1))) {
                    return row;
                }
            }
            menu.current = row_after(menu.current, way_out + 1, key.kind);
        }
    }

    Appearance appearance_;
    const Theme* theme_;
    std::optional<Terminal> terminal_;
    app::Scene scene_;
    app::Notes unsaid_;
    app::Notes last_ending_;
    app::Notes conclusion_;
    bool is_end_unseen_ = false;
    bool is_conclusion_unseen_ = false;
};

} // namespace

std::unique_ptr<app::Face> make_screen_face(const Appearance& appearance, const Theme& theme) {
    return std::make_unique<ScreenFace>(appearance, theme);
}

} // namespace hangman::ui
