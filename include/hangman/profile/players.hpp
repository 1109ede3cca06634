#pragma once

#include "hangman/os/file.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hangman::profile {

struct Player {
    std::string name; ///< It is the same in every language, as JSON and CSV have it.
    os::Path folder;  ///< The player's files are written here, also after a rename.
    os::Path home;
    std::optional<std::uint64_t> number; ///< It is set if `name` is only made from it.
    std::vector<os::Path> copies;        ///< A sync tool has brought these further folders.

    [[nodiscard]] std::string shown_name() const;
    /// Returns the copies, and then `folder`.
    [[nodiscard]] std::vector<os::Path> folders() const;
};

constexpr std::size_t longest_name = 100;

/// Returns whether a player may have this name. Blanks around it don't count.
bool is_player_name(std::string_view name);
/// Throws an Error if no player may have this name.
void require_player_name(std::string_view name);

/// This manages the players of one home. The first one's folder is home itself, and the others have
/// folders in `players` with random numbers, so a name is never part of a path, and two computers
/// never make the same folder. A change throws an Error if it fails.
class Players {
public:
    explicit Players(os::Path home) : home_(std::move(home)) {}

    [[nodiscard]] Player first() const;
    /// Returns the first player, and then the others by name.
    [[nodiscard]] std::vector<Player> all() const;
    /// Returns the player who has or is shown by this name. Names are compared as entries are.
    [[nodiscard]] std::optional<Player> find(std::string_view name) const;
    /// Returns a player for a dry run. Their folder does not exist, and the caller must not make
    /// it.
    [[nodiscard]] Player guest(std::string name) const;

    /// A new player starts from the first one's settings. If the name is taken, returns that
    /// player.
    [[nodiscard]] Player add(std::string_view name) const;
    [[nodiscard]] Player rename(const Player& player, std::string_view name) const;
    /// Renames the player's folder to a backup, and returns that. The first player has to stay.
    [[nodiscard]] os::Path remove(const Player& player) const;
    [[nodiscard]] std::vector<Player> removed() const;
    /// Returns all the players, and then those who may be brought back.
    [[nodiscard]] std::vector<Player> with_removed() const;
    void bring_back(const Player& removed) const;

private:
    os::Path home_;
};

} // namespace hangman::profile
