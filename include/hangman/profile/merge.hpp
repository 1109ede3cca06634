#pragma once

#include "hangman/profile/history.hpp"

#include <map>

namespace hangman::profile {

/// A Delivery is what one source holds, by player. Records that name no player are under "".
using Delivery = std::map<std::string, Records>;

/// Reads another home, or one player's folder of it, and changes nothing there.
Delivery delivery_of_home(const os::Path& folder);
/// Reads a history or what `stats --history --json` wrote. `text` is the content of `file`. A
/// history that still lies in a player's folder is that player's, unless `is_for_another` is set.
Delivery delivery_of_file(const os::Path& file, std::string text, bool is_for_another);

/// Says that a reset hides so many of the player's rounds, and how to take it back.
std::string notice_of_reset(const Player& player, std::size_t rounds);

/// Adds the records that are not here yet, and returns a sentence for each player who got some.
/// Those with no player go to `unnamed`, or else to the first. Throws an Error.
std::vector<std::string> merge(const os::Path& home, const std::vector<Delivery>& deliveries,
                               const std::optional<std::string>& unnamed);

} // namespace hangman::profile
