#include "ui/theme_choice.hpp"

#include "hangman/log/log.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/text/join.hpp"

#include <utility>

namespace hangman::ui {

void ThemeChoice::suggest(const std::string& name) {
    const Theme* found = find_theme(name);
    if (found != nullptr && found != suggested_ && chosen_.empty()) {
        log::debug("theme = '" + name + "', from the list's comment");
    }
    suggested_ = found != nullptr ? found : themes().front();
    if (found == nullptr && !name.empty() && std::exchange(unknown_, name) != name) {
        log::warn(
            messages::unknown_theme({{"theme", name}, {"names", text::join(theme_names(), ", ")}}));
    }
}

} // namespace hangman::ui
