#include "hangman/app/players.hpp"

#include "hangman/error.hpp"
#include "hangman/log/log.hpp"
#include "hangman/messages/modes.hpp"
#include "hangman/messages/players.hpp"
#include "hangman/text/identity.hpp"
#include "hangman/text/join.hpp"

#include <set>

namespace hangman::app {

profile::Player enter_player(const Config& config, Frontend& frontend) {
    const os::Path& home = config.store.location().home;
    try {
        if (config.commit == store::Commit::write) {
            os::create_private_folder(home);
        }
    } catch (const std::system_error& failure) {
        log::debug(failure.what()); // Each file that can't be stored gets its own warning.
    }
    const profile::Players players(home);
    if (auto known = config.player ? players.find(*config.player) : players.first()) {
        return std::move(*known);
    }
    if (config.commit == store::Commit::dry_run) {
        return players.guest(*config.player);
    }
    profile::Player player = players.add(*config.player);
    // It is a notice, which JSON has too, as it may show up a mistyped name.
    frontend.say({messages::player_created({{"player", player.name}}), Tone::notice});
    return player;
}

void require_contestants(const std::vector<std::string>& names) {
    std::set<std::string> distinct;
    for (const std::string& name : names) {
        profile::require_player_name(name);
        distinct.insert(text::identity(name));
    }
    if (distinct.size() != names.size() || names.size() < 2 ||
        names.size() > match::most_contestants) {
        throw Error(messages::bad_contestants());
    }
}

profile::Player existing_player(const profile::Players& players,
                                const std::optional<std::string>& name) {
    if (auto known = name ? players.find(*name) : players.first()) {
        return std::move(*known);
    }
    throw Error(messages::no_such_player(
        {{"player", *name},
         {"names", text::join(players.all(), ", ", &profile::Player::shown_name)}}));
}

} // namespace hangman::app
