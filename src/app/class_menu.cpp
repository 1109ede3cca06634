#include "app/menu_pages.hpp"
#include "hangman/app/settings.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/messages/players.hpp"

#include <algorithm>
#include <map>

namespace hangman::app {
namespace {

/// The first player is never among them, so that someone can always turn editing on again.
std::vector<profile::Player> others_than(const MenuState& state) {
    std::vector<profile::Player> others = state.players().all();
    std::erase_if(others, [&](const profile::Player& one) {
        return one.folder == state.player.folder || one.folder == one.home;
    });
    return others;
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
        state.frontend.say(
            {messages::players_added(added, {{"there", names.size() - added}}), Tone::good});
    }
}

void save_for_others(const MenuState& state, const std::map<std::string, std::string>& values) {
    for (const profile::Player& player : others_than(state)) {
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
    save_for_others(state, values);
    state.frontend.say({messages::settings_shared(others_than(state).size()), Tone::good});
}

} // namespace

MenuActions class_actions(MenuState& state) {
    MenuActions actions{{{messages::add_players()}, [&] { add_players(state); }}};
    const std::vector<profile::Player> others = others_than(state);
    if (others.empty()) {
        return actions;
    }
    const std::string section = state.config.only_section();
    const std::string work = state.list().name + (section.empty() ? "" : ", " + section) + ", " +
                             state.config.mode->label();
    const bool may_edit = std::ranges::any_of(others, [&](const profile::Player& one) {
        return with_settings(state.at_start, profile::SettingsFile(one.folder), SettingsUse::play)
            .rules.may_edit;
    });
    actions.push_back({{messages::share_settings(), work}, [&] { share_settings(state); }});
    actions.push_back(
        {{messages::others_editing(), may_edit ? messages::on() : messages::off()},
         [&state, may_edit] {
             save_for_others(state, {{"editing", may_edit ? "off" : "on"}});
             state.frontend.say(
                 {may_edit ? messages::editing_is_off() : messages::editing_is_on(), Tone::good});
         }});
    return actions;
}

} // namespace hangman::app
