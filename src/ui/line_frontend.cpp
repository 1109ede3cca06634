#include "hangman/app/language.hpp"
#include "hangman/messages/game.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/os/keyboard.hpp"
#include "hangman/os/output.hpp"
#include "hangman/os/signals.hpp"
#include "hangman/text/display.hpp"
#include "hangman/ui/frontends.hpp"
#include "hangman/ui/line_reader.hpp"
#include "hangman/ui/stats_report.hpp"
#include "hangman/words/browser.hpp"
#include "ui/board.hpp"
#include "ui/theme_choice.hpp"

#include <utility>

namespace hangman::ui {
namespace {

/// A question is a prompt, and its answer is a line. What is spoken is for a screen reader.
class LineFrontend final : public app::MenuFrontend {
public:
    LineFrontend(const Appearance& appearance, bool is_spoken)
        : appearance_(appearance), is_spoken_(is_spoken) {}

    void say(const app::Message& message) override { print(lines_of({message}), appearance_); }
    void set_display(const app::Config& config) override { theme_.set(config.theme); }

    void suggest_theme(const std::string& name) override {
        theme_.suggest(is_spoken_ ? "" : name); // Without a picture, no theme is worth a warning.
    }

    void explain_guessing() override {
        say({is_spoken_ ? messages::how_to_type_spoken() : messages::how_to_type()});
    }

    void show_stats(const app::Stats& stats, const std::string& scope) override {
        const Report report = stats_report(stats, scope);
        show_page(is_spoken_ ? speak_report(report) : draw_report(report, appearance_));
    }

    void show(const app::Turn& turn) override {
        // A word that was on show is covered by scrolling it away, which any terminal can do.
        const auto size = appearance_.columns ? os::terminal_size() : std::nullopt;
        if (std::exchange(question_, turn.view.question) == match::Question::look && size) {
            print(Lines(size->rows), appearance_);
        }
        if (!turn.help.empty()) {
            const std::string more =
                turn.view.computer_guesses ? "" : '\n' + messages::help_spelling_out();
            show_page(side_by_side({Line(), Line(messages::help_title(), bold)},
                                   lines_of({{"\n\n" + turn.help + more}}), 2));
        }
        print(!turn.shows_board() ? lines_of(turn.notes)
              : is_spoken_        ? spoken_turn(turn)
                                  : drawn_turn(turn, theme_.get(), appearance_),
              appearance_);
        print(lines_of(turn.closing), appearance_);
        print(result_lines(turn.result, appearance_), appearance_);
        prompt_ = turn.prompt;
        if ((turn.view.result && question_ != match::Question::review) ||
            is_about_leaving(question_)) {
            prompt_ += " " + (is_spoken_ ? messages::yes_or_no_spoken() : messages::yes_or_no());
        }
    }

    match::Action read_action(const match::Match& match) override {
        if (match.question() == match::Question::next_round) {
            return os::is_stopping() ? match::Action(match::Leave{}) : match::Keyword::yes;
        }
        const bool is_secret = match.question() == match::Question::secret;
        const auto echo_off = is_secret ? os::turn_echo_off() : std::nullopt;
        const auto line = ask({prompt_});
        if (is_secret && is_typed_ && line) {
            os::print_line(); // The terminal has not echoed the line end either.
        }
        return line ? match.parse(*line) : match::Leave{};
    }

    std::optional<std::string> ask(const app::TextQuestion& question) override {
        if (input_.has_ended()) {
            return std::nullopt;
        }
        if (!question.current.empty()) {
            say({messages::how_to_change({{"text", question.current}})});
        }
        // Lines that were typed ahead of the question are answers to it and to those that follow.
        const bool may_be_pasted = question.takes_list && is_typed_ && !input_.has_line();
        show_prompt(question.prompt);
        auto line = input_.next();
        if (line && may_be_pasted && input_.starts_paste(*line)) {
            os::print_line();
            show_prompt(messages::press_enter());
            const auto rest = input_.rest_of_paste();
            line = rest ? std::optional(*line + '\n' + *rest) : rest;
        }
        if (!is_typed_ || !line) { // The terminal has echoed no line end.
            os::print_line();
        }
        if (line && !question.current.empty()) {
            return text::trim(*line).empty()  ? question.current
                   : text::trim(*line) == "-" ? ""
                                              : line;
        }
        return line;
    }

    std::optional<std::size_t> choose(const app::Menu& menu) override {
        const std::string way_out = menu.is_top ? messages::exit() : messages::back();
        const std::string indent = is_spoken_ ? "" : "  ";
        Lines lines{Line(), Line(menu.title, bold)};
        for (std::size_t i = 0; i <= menu.rows(); ++i) {
            const app::MenuItem item = i < menu.rows() ? menu.items[i] : app::MenuItem{way_out};
            Line& row = lines.emplace_back(indent);
            row.add(std::to_string((i + 1) % (menu.rows() + 1)) + ".", {Colour::cyan});
            row.add(" " + item.label + (item.detail.empty() ? "" : ": " + item.detail));
            for (const std::string& line : item.preview) {
                lines.push_back(Line(indent + "     ").add(line, {Colour::green}));
            }
        }
        if (menu.has_footer_item) {
            lines.emplace_back(indent + menu.items.back().label);
        }
        print(input_.has_ended() ? Lines{} : lines, appearance_);
        while (const auto line = ask({messages::ask_choice({{"number", menu.current + 1}})})) {
            const std::string answer = text::lower(text::trim(*line));
            const auto number = answer.empty() ? menu.current + 1 : text::whole_number(answer);
            if (number == 0 || answer == "q" || answer == text::lower(way_out) ||
                app::keywords().find(answer) == game::Keyword::quit) {
                break;
            }
            if (menu.has_footer_item && answer == std::string(1, menu.items.back().shortcut)) {
                return menu.rows();
            }
            if (const auto item =
                    number && number <= menu.rows() ? *number - 1 : menu.find(answer)) {
                return item;
            }
            say({messages::bad_choice({{"last", menu.rows()}}), app::Tone::notice});
        }
        return std::nullopt;
    }

    std::optional<app::WordsRequest> show_words(const std::string& title,
                                                const words::WordList& list,
                                                app::WordsCursor& cursor) override {
        app::Menu menu = app::WordsRequest::menu("");
        menu.title += ": " + title;
        const std::size_t edits = cursor.is_read_only ? 0 : menu.items.size();
        menu.items.resize(edits);
        menu.items.insert(menu.items.end(), {{messages::show_more()}, {messages::search_words()}});
        if (cursor.row == 0) { // After an edit, the words would bury its report.
            show_next_words(list, cursor);
        }
        while (const auto chosen = choose(menu)) {
            if (*chosen < edits) {
                return app::WordsRequest{static_cast<app::WordsRequest::Kind>(*chosen)};
            }
            if (*chosen > edits) {
                cursor = {std::string(text::trim(ask({messages::search()}).value_or("")))};
            }
            show_next_words(list, cursor);
        }
        return std::nullopt;
    }

private:
    void show_prompt(const std::string& prompt) const {
        os::print(render(Line(prompt, accent), appearance_) + " ");
        os::flush_output();
    }

    /// Waits after a text that may fill the terminal, as what comes next would push it off.
    void show_page(const Lines& page) {
        print(page, appearance_);
        if (is_typed_ && !is_spoken_) {
            ask({messages::press_enter()});
        }
    }

    /// Prints a page of the entries that match, from the cursor on, and moves the cursor past it.
    void show_next_words(const words::WordList& list, app::WordsCursor& cursor) {
        constexpr std::size_t page_size = 20;
        words::Browser rows(list, cursor.pattern);
        rows.search_all();
        say({messages::entries(rows.entry_count()), app::Tone::strong});
        cursor.row = cursor.row < rows.size() ? cursor.row : 0;
        for (std::size_t shown = 0; cursor.row < rows.size() && shown < page_size; ++cursor.row) {
            const words::Entry entry = rows.at(cursor.row);
            shown += entry.word.empty() ? 0U : 1U;
            say(entry.word.empty() ? app::Message{entry.section + ":", app::Tone::strong}
                                   : app::Message{"  " + words::format_line(entry)});
        }
    }

    const Appearance appearance_;
    const bool is_spoken_;
    const bool is_typed_ = os::is_interactive(); ///< A person is at a terminal, which echoes.
    ThemeChoice theme_;
    LineReader input_;
    std::string prompt_;
    match::Question question_ = match::Question::none;
};

} // namespace

std::unique_ptr<app::MenuFrontend> make_line_frontend(const Appearance& appearance,
                                                      bool is_spoken) {
    return std::make_unique<LineFrontend>(appearance, is_spoken);
}

} // namespace hangman::ui
