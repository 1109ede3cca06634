#include "app/menu_pages.hpp"
#include "hangman/app/players.hpp"
#include "hangman/messages/modes.hpp"
#include "hangman/text/join.hpp"

#include <algorithm>

namespace hangman::app {

void play_in_turns(MenuState& state, const Mode& mode) {
    std::vector<std::string> names;
    bool has_played = false;
    const auto start = [&] {
        // Two people who only set words for each other need no names.
        if (!names.empty() || mode.words != Mode::Words::typed) {
            require_contestants(names);
        }
        has_played = true;
        start_game(state, mode, names);
    };
    const auto type_names = [&] {
        if (auto typed = state.ask_names(messages::ask_contestants()); !typed.empty()) {
            require_contestants(typed);
            names = std::move(typed);
        }
    };
    for (std::optional<std::size_t> current = 0; current && !has_played;) {
        MenuActions actions{{{messages::start(), text::join(names, ", ")}, start},
                            {{messages::type_names()}, type_names}};
        for (const profile::Player& player : state.players().all()) {
            const auto place = std::ranges::find(names, player.name);
            actions.push_back(
                {{player.shown_name(),
                  place == names.end() ? "" : std::to_string(place - names.begin() + 1)},
                 [&, place, name = player.name] {
                     place == names.end() ? names.push_back(name) : void(names.erase(place));
                 }});
        }
        current = state.offer({.title = messages::who_takes_turns(),
                               .current = *current == 1 ? 0 : *current,
                               .has_names = true},
                              actions);
    }
}

} // namespace hangman::app
