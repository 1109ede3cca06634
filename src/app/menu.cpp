#include "hangman/app/menu.hpp"

#include "app/menu_pages.hpp"
#include "hangman/app/narrator.hpp"
#include "hangman/app/players.hpp"
#include "hangman/log/log.hpp"
#include "hangman/messages/locale.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/messages/modes.hpp"
#include "hangman/messages/players.hpp"
#include "hangman/profile/progress.hpp"
#include "hangman/store/built_in.hpp"
#include "hangman/text/join.hpp"

#include <algorithm>

namespace hangman::app {
namespace {

std::string words_due(const MenuState& state, std::optional<words::WordList> list) try {
    const std::size_t count =
        coming_week(state, state.player, identify(state.list()), std::move(list)).due.front();
    return count == 0 ? "" : messages::words_due(count);
} catch (const std::runtime_error& failure) {
    log::debug(failure.what()); // Practice itself warns of it.
    return "";
}

/// Follows the list as it is now, which an undo or a hand edit may have changed. Returns the part
/// of it that is in play.
std::optional<words::WordList> follow_list(MenuState& state) {
    std::optional<words::WordList> list = glance_at(state.store());
    state.frontend.suggest_theme(list ? store::theme_of(*list, state.list()) : "");
    if (const std::string name = state.config.only_section();
        list && !name.empty() && list->find_section(name) == nullptr) {
        state.frontend.say({messages::section_is_gone({{"section", name}}), Tone::notice});
        state.config.sections.clear();
    }
    return list ? state.store().narrowed(std::move(*list), state.config.sections) : list;
}

/// Plays a game, which does not become the saved mode.
void start_game(const MenuState& state, const Mode& mode, std::vector<std::string> contestants) {
    Config config = state.config;
    config.mode = &mode;
    config.contestants = std::move(contestants);
    if (mode.words != Mode::Words::dealt) {
        config.rules.difficulty.reset();
        config.rules.side = game::Side::word;
    }
    play(config, state.player, state.clock, state.frontend);
}

/// The saved difficulty is for Play. Here it would hide words that are due.
void practise(const MenuState& state) {
    Config config = state.config;
    config.mode = &mode_named(profile::practice_mode);
    config.rules.difficulty.reset();
    play(config, state.player, state.clock, state.frontend);
}

/// Asks who takes turns, and then plays.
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

MenuAction game_action(MenuState& state, MenuItem item, const Mode& mode) {
    return {std::move(item), [&] {
                mode.words == Mode::Words::typed ? play_in_turns(state, mode)
                                                 : start_game(state, mode, {});
            }};
}

void offer_more_games(MenuState& state) {
    MenuActions actions{{{messages::take_turns(), messages::turns_summary()},
                         [&] { play_in_turns(state, modes().front()); }}};
    for (const Mode& mode : modes().subspan(1)) {
        if (mode.name != profile::practice_mode && mode.name != profile::daily_mode) {
            actions.push_back(game_action(state, {mode.label(), mode.summary()}, mode));
        }
    }
    state.offer({messages::more_games()}, actions);
}

/// Names the mode and the difficulty that Play starts, unless they are the usual ones.
std::string play_detail(const Config& config) {
    const std::string mode = config.mode == &modes().front() ? "" : config.mode->label();
    const bool has_level = config.rules.difficulty && config.mode->words == Mode::Words::dealt;
    return has_level ? mode + (mode.empty() ? "" : ", ") + label_of(config.rules.difficulty) : mode;
}

MenuActions home_actions(MenuState& state) {
    const std::string due = words_due(state, follow_list(state));
    const std::string player = state.players().all().size() > 1 ? state.player.shown_name() : "";
    return {
        game_action(state, {messages::play(), play_detail(state.config)}, *state.config.mode),
        {{messages::practice(), due}, [&] { practise(state); }},
        game_action(state, {messages::daily_word()}, mode_named(profile::daily_mode)),
        {{messages::more_games()}, [&] { offer_more_games(state); }},
        {{messages::list(), state.list_in_play()}, [&] { manage_lists(state); }},
        {{messages::words()}, [&] { manage_words(state); }},
        {{messages::results(), player}, [&] { show_results(state); }},
        {{messages::settings()}, [&] { change_settings(state); }},
        {{messages::key_language(), "", 'l'}, [&] { choose_language(state); }},
    };
}

} // namespace

void run_menu(const Config& config, const os::Clock& clock, MenuFrontend& frontend) {
    MenuState state{config, config, config, clock, frontend};
    // The chooser looks as the first player's menu does, since a school sets its theme there.
    state.play_as(enter_player(config, frontend));
    if (!config.player && config.rules.is_interactive && state.players().all().size() > 1 &&
        !ask_who_plays(state)) {
        return;
    }
    if (config.rules.is_interactive && state.config.chosen_language == nullptr &&
        messages::own_list() != store::default_list && !state.config.list_was_chosen &&
        state.list().name == store::default_list) {
        frontend.say({messages::own_list_hint()});
    }
    // The cursor goes back to Play each time, so that Enter always starts a game.
    while (state.offer({.title = messages::home_title(), .is_top = true, .has_footer_item = true},
                       home_actions(state))) {
    }
}

} // namespace hangman::app
