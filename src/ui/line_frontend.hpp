#pragma once

#include "hangman/app/frontend.hpp"
#include "hangman/ui/line_reader.hpp"
#include "hangman/ui/styled.hpp"

namespace hangman::ui {

/// What the plain frontend and the screen reader's share: a question is a prompt, and its answer
/// is a line.
class LineFrontend : public app::MenuFrontend {
public:
    void say(const app::Message& message) final { print(lines_of({message}), appearance_); }
    void show(const app::Turn& turn) final;
    match::Action read_action(const match::Match& match) final;
    std::optional<std::string> ask(const app::TextQuestion& question) final;
    std::optional<std::size_t> choose(const app::Menu& menu) final;
    std::optional<app::WordsRequest> show_words(const std::string& title,
                                                const words::WordList& list,
                                                app::WordsCursor& cursor) final;

protected:
    /// `yes_or_no` follows each question of that kind, and `indent` comes before each menu item.
    LineFrontend(const Appearance& appearance, messages::Text yes_or_no, std::string indent);

    [[nodiscard]] virtual Lines turn_lines(const app::Turn& turn) const = 0;
    /// Shows a text that may fill the terminal.
    virtual void show_page(const Lines& page) { print(page, appearance_); }

    const Appearance appearance_;
    const bool is_typed_; ///< A person is at a terminal, which echoes.

private:
    /// Prints a page of the entries that match, from the cursor on, and moves the cursor past it.
    void show_next_words(const words::WordList& list, app::WordsCursor& cursor);

    const messages::Text yes_or_no_;
    const std::string indent_;
    LineReader input_;
    std::string prompt_;
    match::Question question_ = match::Question::none;
};

} // namespace hangman::ui
