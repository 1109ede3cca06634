#include "ui/line_frontend.hpp"

#include "hangman/app/language.hpp"
#include "hangman/messages/game.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/os/keyboard.hpp"
#include "hangman/os/output.hpp"
#include "hangman/os/signals.hpp"
#include "hangman/text/display.hpp"
#include "hangman/words/browser.hpp"
#include "ui/board.hpp"

namespace hangman::ui {

LineFrontend::LineFrontend(const Appearance& appearance, messages::Text yes_or_no,
                           std::string indent)
    : appearance_(appearance), is_typed_(os::is_interactive()), yes_or_no_(yes_or_no),
      indent_(std::move(indent)) {}

void LineFrontend::show(const app::Turn& turn) {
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
    print(turn.shows_board() ? turn_lines(turn) : lines_of(turn.notes), appearance_);
    print(lines_of(turn.closing), appearance_);
    print(result_lines(turn.result, appearance_), appearance_);
    prompt_ = (turn.view.result && question_ != match::Question::review) ||
                      is_about_leaving(turn.view.question)
                  ? turn.prompt + " " + yes_or_no_()
                  : turn.prompt;
}

match::Action LineFrontend::read_action(const match::Match& match) {
    if (match.question() == match::Question::next_round) {
        return os::is_stopping() ? match::Action(match::Leave{}) : match::Yes{};
    }
    std::optional<os::EchoOff> unseen;
    if (match.question() == match::Question::secret) {
        unseen.emplace();
    }
    const auto line = ask({prompt_});
    if (unseen && is_typed_ && line) {
        os::print_line(); // The terminal has not echoed the line end either.
    }
    return line ? match.parse(*line) : match::Leave{};
}

std::optional<std::string> LineFrontend::ask(const app::TextQuestion& question) {
    if (input_.has_ended()) {
        return std::nullopt;
    }
    if (!question.current.empty()) {
        say({messages::how_to_change({{"text", question.current}})});
    }
    os::print(render(Line(question.prompt, accent), appearance_) + " ");
    os::flush_output();
    auto line = input_.next();
    if (!is_typed_ || !line) { // The terminal has echoed no line end.
        os::print_line();
    }
    if (line && !question.current.empty()) {
        return text::trim(*line).empty() ? question.current : text::trim(*line) == "-" ? "" : line;
    }
    return line;
}

std::optional<std::size_t> LineFrontend::choose(const app::Menu& menu) {
    const std::string way_out = menu.is_top ? messages::exit() : messages::back();
    Lines lines{Line(), Line(menu.title, bold)};
    for (std::size_t i = 0; i <= menu.rows(); ++i) {
        const app::MenuItem item = i < menu.rows() ? menu.items[i] : app::MenuItem{way_out};
        lines.push_back(
            Line(indent_)
                .add(std::to_string((i + 1) % (menu.rows() + 1)) + ".", {Colour::cyan})
                .add(" " + item.label + (item.detail.empty() ? "" : ": " + item.detail)));
        for (const std::string& line : item.preview) {
            lines.push_back(Line(indent_ + "     ").add(line, {Colour::green}));
        }
    }
    if (menu.has_footer_item) {
        lines.emplace_back(indent_ + menu.items.back().label);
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
        if (const auto item = number && number <= menu.rows() ? *number - 1 : menu.find(answer)) {
            return item;
        }
        say({messages::bad_choice({{"last", menu.rows()}}), app::Tone::notice});
    }
    return std::nullopt;
}

void LineFrontend::show_next_words(const words::WordList& list, app::WordsCursor& cursor) {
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

std::optional<app::WordsRequest> LineFrontend::show_words(const std::string& title,
                                                          const words::WordList& list,
                                                          app::WordsCursor& cursor) {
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

} // namespace hangman::ui
