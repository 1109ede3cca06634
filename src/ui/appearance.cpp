#include "hangman/ui/appearance.hpp"

#include "hangman/os/environment.hpp"
#include "hangman/os/output.hpp"
#include "hangman/text/unicode.hpp"

namespace hangman::ui {
namespace {

bool locale_is_utf8() {
    const std::string locale = text::lower(os::locale_for("LC_CTYPE").value_or(""));
    return locale.find("utf-8") != std::string::npos || locale.find("utf8") != std::string::npos;
}

} // namespace

Appearance detect_appearance() {
    const auto size = os::terminal_size();
    const std::string terminal = os::variable("TERM").value_or("dumb");
    const bool is_dumb = terminal == "dumb";
    const bool is_console = terminal.starts_with("linux");
    // The console's usual fonts lack the half blocks and the heart, so its art is ASCII.
    return {.has_colour = size && !is_dumb && !os::variable("NO_COLOR") && !lacks_colour(),
            .has_symbols = !is_dumb && !is_console && locale_is_utf8(),
            .is_console = is_console,
            .columns = size ? std::optional(size->columns) : std::nullopt};
}

} // namespace hangman::ui
