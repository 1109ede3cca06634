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

namespace hangman::app {
namespace {

std::string words_due(const MenuState& state, std::optional<words::WordList> list) try {
    const std::size_t count = coming_week(state, std::move(list)).due.front();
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

MenuAction game_action(MenuState& state, MenuItem item, const Mode& mode) {
    return {std::move(item), [&] {
                mode.words == Mode::Words::typed ? play_in_turns(state, mode)
                                                 : start_game(state, mode);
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
    const std::string section = state.config.only_section();
    const std::string player = state.players().all().size() > 1 ? state.player.shown_name() : "";
    return {
        game_action(state, {messages::play(), play_detail(state.config)}, *state.config.mode),
        game_action(state, {messages::practice(), due}, mode_named(profile::practice_mode)),
        game_action(state, {messages::daily_word()}, mode_named(profile::daily_mode)),
        {{messages::more_games()}, [&] { offer_more_games(state); }},
        {{messages::list(), state.list().name + (section.empty() ? "" : ", " + section)},
         [&] { manage_lists(state); }},
        {{messages::words()}, [&] { manage_words(state); }},
        {{messages::results(), player}, [&] { show_results(state); }},
        {{messages::settings()}, [&] { change_settings(state); }},
        {{messages::key_language(), "", 'l'}, [&] { choose_language(state); }},
    };
}

} // namespace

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
