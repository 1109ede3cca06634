#include "app/menu_pages.hpp"
#include "hangman/app/players.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/messages/players.hpp"

#include <algorithm>

namespace hangman::app {
namespace {

class PlayersMenu {
public:
    explicit PlayersMenu(MenuState& state)
        : state_(state), report_(report_to(state.frontend)), players_(state.players()),
          all_(players_.all()) {}

    bool ask_who_plays() {
        const Menu menu{.title = messages::who_is_playing(), .is_top = true, .has_names = true};
        while (!has_chosen_ && state_.offer(menu, actions_to_play())) {
        }
        return has_chosen_;
    }

    void manage() {
        MenuActions actions{new_player()};
        const auto add_page = [&](messages::Text title, const Group& group, Operation operation) {
            if (!group.empty()) {
                actions.push_back({{title()}, [=, this] {
                                       state_.offer({.title = title(), .has_names = true},
                                                    actions_for(group, operation));
                                   }});
            }
        };
        if (state_.config.rules.may_edit) {
            std::ranges::move(class_actions(state_), std::back_inserter(actions));
            add_page(messages::rename_player, all_, &PlayersMenu::rename);
            add_page(messages::remove_player, {all_.begin() + 1, all_.end()}, &PlayersMenu::remove);
            add_page(messages::bring_back_player, players_.removed(), &PlayersMenu::bring_back);
        }
        // The names come last, so that a class does not push the other items off the screen.
        for (MenuAction& action : actions_for(all_, &PlayersMenu::play_as)) {
            actions.push_back({action.item, std::move(action.run)});
        }
        state_.offer({.title = messages::players(), .has_names = true}, actions);
    }

private:
    using Group = std::vector<profile::Player>;
    using Operation = void (PlayersMenu::*)(const profile::Player&);

    [[nodiscard]] bool is_playing(const profile::Player& player) const {
        return player.folder == state_.player.folder;
    }

    MenuActions actions_for(const Group& group, Operation operation) {
        MenuActions actions;
        for (const profile::Player& player : group) {
            actions.push_back({{player.shown_name()},
                               [=, this] { (this->*operation)(player); },
                               is_playing(player)});
        }
        return actions;
    }

    MenuAction new_player() {
        return {{messages::new_player()}, [this] { add(); }};
    }

    MenuActions actions_to_play() {
        MenuActions actions = actions_for(all_, &PlayersMenu::play_as);
        actions.push_back(new_player());
        return actions;
    }

    void play_as(const profile::Player& player) {
        if (!is_playing(player)) {
            state_.play_as(player);
        }
        has_chosen_ = true;
    }

    void add() {
        Config named = state_.at_start;
        named.player = state_.ask_text({messages::ask_player_name()});
        if (named.player) {
            play_as(enter_player(named, state_.frontend));
        }
    }

    void rename(const profile::Player& player) {
        const std::string old = player.shown_name();
        if (const auto name = state_.ask_text({messages::ask_new_name({{"name", old}})})) {
            const profile::Player renamed = players_.rename(player, *name);
            state_.player = is_playing(renamed) ? renamed : state_.player;
            report_(messages::player_renamed({{"old", old}, {"new", renamed.name}}));
        }
    }

    void remove(const profile::Player& player) {
        report_(messages::player_removed(
            {{"player", player.shown_name()}, {"folder", players_.remove(player).string()}}));
        if (is_playing(player)) {
            play_as(all_.front());
        }
    }

    void bring_back(const profile::Player& player) {
        players_.bring_back(player);
        report_(messages::player_brought_back({{"player", player.shown_name()}}));
    }

    MenuState& state_;
    const Reporter report_;
    const profile::Players players_;
    const Group all_;
    bool has_chosen_ = false;
};

} // namespace

bool ask_who_plays(MenuState& state) {
    return PlayersMenu(state).ask_who_plays();
}

void manage_players(MenuState& state) {
    PlayersMenu(state).manage();
}

} // namespace hangman::app
