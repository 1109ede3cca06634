#include "hangman/game/guess.hpp"
#include "hangman/os/keyboard.hpp"
#include "hangman/os/output.hpp"
#include "hangman/text/display.hpp"
#include "hangman/ui/faces.hpp"
#include "hangman/ui/line_reader.hpp"
#include "hangman/ui/stats_page.hpp"
#include "hangman/ui/turn.hpp"
#include "hangman/words/grammar.hpp"
#include "hangman/words/search.hpp"

#include <fmt/format.h>
#include <unistd.h>

namespace hangman::ui {
namespace {

bool means_leave(const std::string& answer) {
    return answer == "q" || game::parse_keyword(answer) == game::Keyword::quit;
}

/// By its number, or by the start of its label.
std::optional<std::size_t> item_named(const app::Menu& menu, const std::string& answer) {
    std::optional<std::size_t> found;
    for (std::size_t i = menu.items.size(); i-- > 0;) {
        const std::string label = text::lower(menu.items[i].label);
        if (answer == std::to_string(i + 1) || answer == label) {
            return i;
        }
        found = label.starts_with(answer) ? i : found;
    }
    return found;
}

class LineFace final : public app::Face {
public:
    LineFace(const Appearance& appearance, const Theme& theme)
        : appearance_(appearance), theme_(&theme),
          is_typed_(isatty(STDIN_FILENO) == 1 && appearance.columns) {}

    void say(const app::Note& note) override { print(lines_of({note}), appearance_); }
    void conclude(const app::Notes& notes) override { print(lines_of(notes), appearance_); }

    void explain_guessing() override {
        say({fmt::format(
            "Type a letter, a sequence or the whole word; {} for a hint; help or quit.",
            appearance_.is_spoken ? "a question mark" : "?")});
    }

    void show(const app::Scene& scene) override {
        question_ = scene.question.value_or("Your guess:");
        print(appearance_.is_spoken ? spoken_turn(scene) : drawn_turn(scene, *theme_, appearance_),
              appearance_);
    }

    std::optional<std::string> read_move() override { return ask(question_, app::Echo::shown); }
    bool pause() override { return !os::is_stopping(); }

    bool confirm(const std::string& question) override {
        while (const auto answer =
                   ask_word(question + (appearance_.is_spoken ? " Yes or no:" : " [Y/n]"))) {
            if (answer->empty() || answer == "y" || answer == "yes") {
                return true;
            }
            if (answer == "n" || answer == "no" || means_leave(*answer)) {
                break;
            }
            say({"Type y for yes, or n for no.", app::Tone::notice});
        }
        return false;
    }

    std::optional<std::string> ask(const std::string& question, app::Echo echo) override {
        if (input_.has_ended()) {
            return std::nullopt;
        }
        std::optional<os::EchoOff> unseen;
        if (echo == app::Echo::hidden) {
            unseen.emplace();
        }
        os::print(render(Line(question, {Colour::cyan, Weight::bold}), appearance_) + " ");
        os::flush_output();
        auto line = input_.next();
        if (!is_typed_ || unseen || !line) { // The terminal has echoed no line end.
            os::print_line();
        }
        return line;
    }

    std::optional<std::size_t> choose(const app::Menu& menu) override {
        if (!input_.has_ended()) {
            print(menu_lines(menu), appearance_);
        }
        while (const auto answer =
                   ask_word(fmt::format("Your choice (Enter for {}):", menu.current + 1))) {
            if (answer->empty()) {
                return menu.current;
            }
            if (answer == "0" || answer == text::lower(menu.way_out) || means_leave(*answer)) {
                break;
            }
            if (const auto item = item_named(menu, *answer)) {
                return item;
            }
            say({fmt::format("Type a number from 0 to {}.", menu.items.size()), app::Tone::notice});
        }
        return std::nullopt;
    }

    void show_page(const std::string& title, const std::vector<std::string>& text) override {
        Lines lines{Line(), Line(title, bold)};
        for (const std::string& paragraph : text) {
            lines.emplace_back("  " + paragraph);
        }
        print(lines, appearance_);
        wait_to_go_on();
    }

    void show_stats(const profile::Summary& summary) override {
        print(stats_page(summary, appearance_), appearance_);
        wait_to_go_on();
    }

    void browse(const std::string& title, const words::WordList& list) override {
        constexpr std::size_t page_size = 20;
        std::vector<words::Index> found = words::search(list, "");
        say({fmt::format("{} has {}.", title, text::counted(list.size(), "entry", "entries"))});
        for (std::size_t shown = 0;;) {
            for (const std::size_t end = std::min(shown + page_size, found.size()); shown < end;
                 ++shown) {
                say({"  " + words::format_line(list.entry(found[shown]))});
            }
            if (list.size() <= page_size) {
                return;
            }
            const bool has_more = shown < found.size();
            const auto answer =
                ask_word(has_more ? "Enter for more, text to search for, or 0 to go back:"
                                  : "Text to search for, or Enter to go back:");
            if (!answer || answer == "0" || (answer->empty() && !has_more)) {
                return;
            }
            if (!answer->empty()) {
                found = words::search(list, *answer);
                shown = 0;
                say({text::counted(found.size(), "match", "matches") + "."});
            }
        }
    }

    [[nodiscard]] std::optional<std::string> theme_name() const override {
        return appearance_.is_spoken ? std::nullopt : std::optional(std::string(theme_->name));
    }

    void choose_theme() override {
        if (const auto chosen = choose(theme_menu(*theme_))) {
            theme_ = themes()[*chosen];
        }
    }

private:
    std::optional<std::string> ask_word(const std::string& question) {
        const auto line = ask(question, app::Echo::shown);
        return line ? std::optional(text::lower(text::trim(*line))) : std::nullopt;
    }

    /// What comes next would push a long text off a terminal.
    void wait_to_go_on() {
        if (is_typed_ && !appearance_.is_spoken) {
            ask("Press Enter to go on.", app::Echo::shown);
        }
    }

    [[nodiscard]] Lines menu_lines(const app::Menu& menu) const {
        Lines lines{Line(), Line(menu.title, bold)};
        const auto add = [&](std::size_t number, const app::MenuItem& item) {
            lines.push_back(Line(appearance_.is_spoken ? "" : "  ")
                                .add(fmt::format("{}.", number), {Colour::cyan})
                                .add(" " + item.label)
                                .add(item.detail.empty() ? "" : ": " + item.detail));
        };
        for (std::size_t i = 0; i < menu.items.size(); ++i) {
            add(i + 1, menu.items[i]);
        }
        add(0, {menu.way_out});
        return lines;
    }

    Appearance appearance_;
    const Theme* theme_;
    bool is_typed_; ///< A person is at a terminal, which echoes.
    LineReader input_;
    std::string question_;
};

} // namespace

std::unique_ptr<app::Face> make_line_face(const Appearance& appearance, const Theme& theme) {
    return std::make_unique<LineFace>(appearance, theme);
}

} // namespace hangman::ui
