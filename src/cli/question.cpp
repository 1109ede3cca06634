#include "cli/question.hpp"

#include "hangman/cli/context.hpp"
#include "hangman/log/log.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/os/output.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/lines.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/ui/line_reader.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>

namespace hangman::cli {

namespace {

std::optional<std::size_t> ask_on_terminal(const std::string& question, const app::Menu& menu) {
    std::string page;
    for (std::string_view rest = question; !rest.empty();) {
        page += text::printable(text::take_line(rest)) + '\n';
    }
    page += '\n';
    for (std::size_t i = 0; i < menu.items.size(); ++i) {
        const app::MenuItem& item = menu.items[i];
        page += fmt::format("{}. {}{}\n", i + 1, text::printable(item.label),
                            item.detail.empty() ? "" : " (" + item.detail + ")");
        for (const std::string& line : item.preview) {
            page += "     " + text::printable(line) + '\n';
        }
    }
    os::flush_output();
    std::fputs((page + '\n').c_str(), stderr);
    // Enter alone chooses nothing, so that no key pressed in advance settles a doubt.
    const std::string prompt =
        menu.title + ' ' + messages::ask_number({{"last", menu.items.size()}}) + ' ';
    for (ui::LineReader input;;) {
        std::fputs(prompt.c_str(), stderr);
        const auto line = input.next();
        const std::string_view answer = line ? text::trim(*line) : "q";
        const auto number = text::whole_number(answer);
        if (answer == "q" || number == 0) {
            std::fputs(line ? "" : "\n", stderr);
            return std::nullopt;
        }
        if (number && *number <= menu.items.size()) {
            return *number - 1;
        }
    }
}

} // namespace

app::Dialog terminal_dialog() {
    const bool can_ask = isatty(STDIN_FILENO) == 1 && isatty(STDERR_FILENO) == 1;
    return {report, log::warn, can_ask ? ask_on_terminal : nullptr};
}

} // namespace hangman::cli
