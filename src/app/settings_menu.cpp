#include "hangman/app/menu_pages.hpp"
#include "hangman/messages/players.hpp"

namespace hangman::app {
namespace {

void choose_lives(MenuState& state) {
    int& lives = state.config.rules.lives;
    Menu menu{.title = messages::lives_setting(), .current = static_cast<std::size_t>(lives - 1)};
    for (int count = 1; count <= game::most_lives; ++count) {
        menu.items.push_back({messages::lives_count(count)});
    }
    if (const auto chosen = state.frontend.choose(menu)) {
        lives = static_cast<int>(*chosen) + 1;
    }
}

} // namespace

void change_settings(MenuState& state) {
    Config& config = state.config;
    const bool is_strict = config.rules.accents == text::Accents::strict;
    const auto toggle = [&](messages::Text name, bool is_on, const std::function<void()>& flip) {
        return Choice{{name(), is_on ? messages::on() : messages::off()}, [=, &state] {
                          flip();
                          state.frontend.say({(is_on ? messages::turned_off
                                                     : messages::turned_on)({{"setting", name()}}),
                                              Tone::good});
                      }};
    };
    offer(state, {.title = messages::settings()},
          {{{messages::lives_setting(), std::to_string(config.rules.lives)},
            [&] { choose_lives(state); }},
           toggle(messages::strict_accents, is_strict,
                  [&] {
                      config.rules.accents =
                          is_strict ? text::Accents::lenient : text::Accents::strict;
                  }),
           toggle(messages::animation, config.has_animation,
                  [&] { config.has_animation = !config.has_animation; }),
           {{messages::players()}, [&] { manage_players(state); }}});
}

} // namespace hangman::app
