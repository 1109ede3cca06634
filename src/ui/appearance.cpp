#include "hangman/ui/appearance.hpp"

#include "hangman/os/environment.hpp"
#include "hangman/os/output.hpp"
#include "hangman/text/unicode.hpp"

namespace hangman::ui {
namespace {

bool locale_is_utf8() {
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        if (const auto locale = os::variable(name)) {
            const std::string lowered = text::lower(*locale);
            return lowered.find("utf-8") != std::string::npos ||
                   lowered.find("utf8") != std::string::npos;
        }
    }
    return false;
}

} // namespace

Appearance detect_appearance() {
    const auto size = os::terminal_size();
    const bool is_dumb = os::variable("TERM").value_or("dumb") == "dumb";
    return {.has_colour = size && !is_dumb && !os::variable("NO_COLOR"),
            .has_symbols = !is_dumb && locale_is_utf8(),
            .has_emoji = size && !is_dumb && locale_is_utf8() && os::variable("TERM") != "linux",
            .columns = size ? std::optional(size->columns) : std::nullopt};
}

} // namespace hangman::ui
