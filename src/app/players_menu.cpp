#include "app/menu_pages.hpp"
#include "hangman/app/players.hpp"
#include "hangman/app/settings.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/messages/players.hpp"

#include <algorithm>
#include <map>

namespace hangman::app {
namespace {

using profile::Player;
using Group = std::vector<Player>;
using PlayerOperation = std::function<void(MenuState&, const Player&)>;

bool is_playing(const MenuState& state, const Player& player) {
    return player.folder == state.player.folder;
}

/// Returns an action for each player. The cursor starts on the one who is playing.
MenuActions player_actions(MenuState& state, const Group& group, const PlayerOperation& operation) {
    MenuActions actions;
    for (const Player& player : group) {
        actions.push_back({{player.shown_name()},
                           std::bind_front(operation, std::ref(state), player),
                           is_playing(state, player)});
    }
    return actions;
}

/// Asks for a name, and hands the player who has it to `operation`.
MenuAction new_player_action(MenuState& state, const PlayerOperation& operation) {
    const auto enter = [&state, operation] {
        Config named = state.at_start;
        named.player = state.ask_text({messages::ask_player_name()});
        if (named.player) {
            operation(state, enter_player(named, state.frontend));
        }
    };
    return {{messages::new_player()}, enter};
}

void switch_player(MenuState& state, const Player& player) {
    if (!is_playing(state, player)) {
        state.play_as(player);
    }
}

void rename_player(MenuState& state, const Player& player) {
    const std::string old = player.shown_name();
    if (const auto name = state.ask_text({messages::ask_new_name({{"name", old}})})) {
        const Player renamed = state.players().rename(player, *name);
        state.player = is_playing(state, renamed) ? renamed : state.player;
        state.report(messages::player_renamed({{"old", old}, {"new", renamed.name}}));
    }
}

void remove_player(MenuState& state, const Player& player) {
    state.report(messages::player_removed(
        {{"player", player.shown_name()}, {"folder", state.players().remove(player).string()}}));
    if (is_playing(state, player)) {
        state.play_as(state.players().first());
    }
}

void bring_back_player(MenuState& state, const Player& player) {
    state.players().bring_back(player);
    state.report(messages::player_brought_back({{"player", player.shown_name()}}));
}

/// It asks until no name is given, since in line mode each line of a paste is an answer.
void add_players(const MenuState& state) {
    for (std::vector<std::string> names;
         !(names = state.ask_names(messages::ask_player_names())).empty();) {
        const std::size_t before = state.players().all().size();
        for (const std::string& name : names) {
            std::ignore = state.players().add(name);
        }
        const std::size_t added = state.players().all().size() - before;
        state.report(messages::players_added(added, {{"there", names.size() - added}}));
    }
}

/// The first player is never among them, so that someone can always turn editing on again.
Group other_players(const MenuState& state) {
    Group others = state.players().all();
    std::erase_if(others, [&](const Player& one) {
        return is_playing(state, one) || one.folder == one.home;
    });
    return others;
}

void save_for_others(const MenuState& state, const std::map<std::string, std::string>& values) {
    for (const Player& player : other_players(state)) {
        profile::SettingsFile(player.folder).save(values);
    }
}

void share_settings(const MenuState& state) {
    if (!state.list().in_home) {
        throw Error(messages::list_not_in_home({{"list", state.list().shown()}}));
    }
    std::map<std::string, std::string> values;
    for (const char* key : {"list", "section", "mode", "theme"}) {
        values[key] = find_setting(key)->get(state.config);
    }
    // A list that is saved counts as chosen, and the daily word would then come from it.
    values["list"] = state.config.list_was_chosen ? values["list"] : "";
    save_for_others(state, values);
    state.report(messages::settings_shared(other_players(state).size()));
}

/// Adds what a teacher does for all the other players.
void add_class_actions(MenuState& state, MenuActions& actions) {
    actions.push_back({{messages::add_players()}, [&] { add_players(state); }});
    const Group others = other_players(state);
    if (others.empty()) {
        return;
    }
    const std::string work = state.list_in_play() + ", " + state.config.mode->label();
    actions.push_back({{messages::share_settings(), work}, [&] { share_settings(state); }});
    const bool may_edit = std::ranges::any_of(others, [&](const Player& one) {
        const profile::SettingsFile file(one.folder);
        return with_settings(state.at_start, file, SettingsUse::play).rules.may_edit;
    });
    const auto toggle = [&state, may_edit] {
        save_for_others(state, {{"editing", may_edit ? "off" : "on"}});
        state.report(may_edit ? messages::editing_is_off() : messages::editing_is_on());
    };
    actions.push_back(
        {{messages::others_editing(), may_edit ? messages::on() : messages::off()}, toggle});
}

} // namespace

bool ask_who_plays(MenuState& state) {
    bool has_chosen = false;
    const auto choose = [&](MenuState& /*state*/, const Player& player) {
        switch_player(state, player);
        has_chosen = true;
    };
    MenuActions actions = player_actions(state, state.players().all(), choose);
    actions.push_back(new_player_action(state, choose));
    const Menu menu{.title = messages::who_is_playing(), .is_top = true, .has_names = true};
    while (!has_chosen && state.offer(menu, actions)) {
    }
    return has_chosen;
}

void manage_players(MenuState& state) {
    const Group all = state.players().all();
    MenuActions actions{new_player_action(state, switch_player)};
    const auto add_page = [&](messages::Text title, const Group& group,
                              const PlayerOperation& operation) {
        const Menu page{.title = title(), .has_names = true};
        const MenuActions players = player_actions(state, group, operation);
        if (!players.empty()) {
            actions.push_back({{title()}, [=, &state] { state.offer(page, players); }});
        }
    };
    if (state.config.rules.may_edit) {
        add_class_actions(state, actions);
        add_page(messages::rename_player, all, rename_player);
        add_page(messages::remove_player, {all.begin() + 1, all.end()}, remove_player);
        add_page(messages::bring_back_player, state.players().removed(), bring_back_player);
    }
    // The names come last, so that a class does not push the other items off the screen.
    for (const MenuAction& action : player_actions(state, all, switch_player)) {
        actions.push_back({action.item, action.run});
    }
    state.offer({.title = messages::players(), .has_names = true}, actions);
}

} // namespace hangman::app
