#include "app/menu_pages.hpp"
#include "hangman/app/settings.hpp"
#include "hangman/messages/locale.hpp"
#include "hangman/messages/players.hpp"

namespace hangman::app {
namespace {

/// Returns an action for each value of the setting.
MenuActions value_actions(MenuState& state, const Setting& setting) {
    MenuActions actions;
    for (const Setting::Value& value : setting.values(state.config)) {
        actions.push_back({value.item, [&, name = value.name] { setting.set(state.config, name); },
                           value.name == setting.get(state.config)});
    }
    return actions;
}

void change_setting(MenuState& state, const Setting& setting) {
    const MenuActions values = value_actions(state, setting);
    if (values.size() == 2) { // A switch needs no page.
        values[values[0].is_current ? 1 : 0].run();
    } else if (state.offer({setting.label()}, values) && setting.key == "language") {
        offer_list(state, messages::own_list());
    }
}

MenuActions settings_actions(MenuState& state) {
    MenuActions actions;
    for (const Setting& setting : settings()) {
        for (const auto& value :
             setting.label.empty() ? MenuActions() : value_actions(state, setting)) {
            if (value.is_current) {
                actions.push_back(
                    {{setting.label(), value.item.label}, [&] { change_setting(state, setting); }});
            }
        }
    }
    actions.push_back({{messages::players(), "", 'p'}, [&] { manage_players(state); }});
    return actions;
}

} // namespace

void change_settings(MenuState& state) {
    state.offer_until_left(messages::settings, [&] { return settings_actions(state); });
}

void choose_language(MenuState& state) {
    change_setting(state, *find_setting("language"));
}

} // namespace hangman::app
