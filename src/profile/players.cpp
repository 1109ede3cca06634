#include "hangman/profile/players.hpp"

#include "hangman/error.hpp"
#include "hangman/json/reader.hpp"
#include "hangman/json/writer.hpp"
#include "hangman/messages/players.hpp"
#include "hangman/os/environment.hpp"
#include "hangman/os/file_lock.hpp"
#include "hangman/profile/history_file.hpp"
#include "hangman/profile/settings_file.hpp"
#include "hangman/store/undo_record.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/identity.hpp"
#include "hangman/text/utf8.hpp"
#include "hangman/words/order.hpp"

#include <algorithm>
#include <fstream>

namespace hangman::profile {
namespace {

constexpr std::string_view others = "players";

/// Returns "" if the file is damaged.
std::string name_in(std::string bytes) {
    std::string name;
    json::parse(bytes, [&](json::Value stored) { name = stored["name"].text(); });
    return is_player_name(name) ? name : "";
}

StoredFile name_file(const os::Path& folder) {
    const auto salvage = [](const std::string& bytes) {
        return bytes.empty() || !name_in(bytes).empty() ? std::nullopt
                                                        : std::optional(std::string());
    };
    const auto is_later = [](std::string_view bytes) {
        std::string text(bytes);
        int version = 1;
        json::parse(text, [&](json::Value stored) { version = stored["version"].count(); });
        return version > 1;
    };
    return {folder / "player.json", {salvage, is_later}};
}

void save_name(const os::Path& folder, std::string_view name) {
    json::Writer out(json::Charset::ascii);
    const std::string line =
        out.object().field("version", 1).field("name", text::trim(name)).take();
    name_file(folder).change([&](std::string& bytes) { bytes = line + '\n'; });
}

/// Returns 0 unless the folder's name starts with a number.
std::uint64_t number_of(const os::Path& folder) {
    const std::string name = folder.filename().string();
    return text::whole_number(name.substr(0, name.find_first_not_of("0123456789"))).value_or(0);
}

std::string first_round_in(const os::Path& folder) {
    std::string line;
    std::getline(std::ifstream(history_in(folder)), line);
    return line;
}

/// Two folders are one player's if they have the same name. They also are if their numbers agree,
/// as in a sync tool's copy, and the later has no name or the same first round. The number alone is
/// not enough, as release 1.1 counted from 2 on every computer.
bool is_same_player(const Player& known, const Player& found) {
    return text::identity(known.name) == text::identity(found.name) ||
           std::ranges::any_of(known.folders(), [&](const os::Path& folder) {
               return folder != known.home && number_of(folder) == number_of(found.folder) &&
                      (found.number || (!first_round_in(folder).empty() &&
                                        first_round_in(folder) == first_round_in(found.folder)));
           });
}

/// A player with no name goes by a number, so that no rounds are out of reach.
Player player_in(const os::Path& home, const os::Path& folder, std::uint64_t number) {
    // A player who is removed on one computer and plays on another is synced back with no name.
    const std::string own = name_file(folder).read();
    const bool is_revived = own.empty() && folder != home;
    const std::string name = name_in(is_revived ? name_file(folder.string() + ".bak").read() : own);
    const std::string stand_in =
        messages::unnamed_player.in(messages::english(), {{"number", number}});
    return name.empty() ? Player{stand_in, folder, home, number} : Player{name, folder, home};
}

enum class Standing : std::uint8_t { present, removed };

std::vector<Player> players_in(const os::Path& home, Standing standing) {
    std::vector<Player> players(standing == Standing::present ? 1 : 0, player_in(home, home, 1));
    // A copy has a longer name, so it comes after the folder that it is a copy of.
    for (const os::Path& folder : os::paths_in(home / others)) {
        if (std::error_code none;
            number_of(folder) > 0 && is_directory(folder, none) &&
            (folder.extension() == ".bak") == (standing == Standing::removed)) {
            const Player found = player_in(home, folder, number_of(folder));
            const auto known = std::ranges::find_if(
                players, [&](const Player& one) { return is_same_player(one, found); });
            known == players.end() ? players.push_back(found) : known->copies.push_back(folder);
        }
    }
    std::ranges::sort(players.begin() + (standing == Standing::present ? 1 : 0), players.end(),
                      words::is_naturally_before, &Player::name);
    return players;
}

os::Path unused_folder(const os::Path& home) {
    constexpr std::uint64_t least = 100'000'000'000;
    return home / others / std::to_string(least + os::random_number() % (9 * least));
}

void require_free(std::string_view name, const Player& taker) {
    if (const auto other = Players(taker.home).find(name); other && other->folder != taker.folder) {
        throw Error(messages::player_exists({{"player", other->name}}));
    }
}

/// Whoever turned editing off for a class may be one of its players, and still has it on.
bool is_editing_off_for_others(const std::vector<Player>& players) {
    const auto off = std::ranges::count_if(players, [](const Player& player) {
        const auto is_good = [](const std::string& value) {
            return value == "on" || value == "off";
        };
        return SettingsFile(player.folder).peek("editing", is_good) == "off";
    });
    return off > 0 && off + 2 >= std::ssize(players);
}

/// Runs `work` while no other process changes the players.
auto while_locked(const os::Path& home, const auto& work) {
    try {
        create_directories(home / others);
        const os::GameLock lock(home / others / ".lock", os::GameLock::IfBusy::wait);
        return work();
    } catch (const std::system_error& failure) {
        throw Error(messages::cannot_change_players(
            {{"folder", (home / others).string()}, {"reason", os::cause_of(failure)}}));
    }
}

} // namespace

std::string Player::shown_name() const {
    return number ? messages::unnamed_player({{"number", *number}}) : name;
}

std::vector<os::Path> Player::folders() const {
    std::vector<os::Path> all = copies;
    all.push_back(folder);
    return all;
}

void require_player_name(std::string_view name) {
    if (!is_player_name(name)) {
        throw Error(messages::bad_player_name({{"most", longest_name}}));
    }
}

bool is_player_name(std::string_view name) {
    name = text::trim(name);
    return text::printable(name) == name && !text::identity(name).empty() &&
           text::to_chars(name).size() <= longest_name;
}

Player Players::first() const {
    const Player player = player_in(home_, home_, 1);
    return player.number ? player : all().front(); // Copies of the first are found by name.
}

std::vector<Player> Players::all() const {
    return players_in(home_, Standing::present);
}

std::vector<Player> Players::removed() const {
    return players_in(home_, Standing::removed);
}

std::vector<Player> Players::with_removed() const {
    std::vector<Player> players = all();
    std::ranges::move(removed(), std::back_inserter(players));
    return players;
}

std::optional<Player> Players::find(std::string_view name) const {
    const std::vector<Player> players = all();
    const std::string wanted = text::identity(text::trim(name));
    const auto is_wanted = [&](const std::string& own) { return text::identity(own) == wanted; };
    auto found = std::ranges::find_if(players, is_wanted, &Player::name);
    if (found == players.end()) {
        found = std::ranges::find_if(players, is_wanted, &Player::shown_name);
    }
    return found != players.end() ? std::optional(*found) : std::nullopt;
}

Player Players::guest(std::string name) const {
    return {std::move(name), home_ / others / "guest", home_};
}

Player Players::add(std::string_view name) const {
    require_player_name(name);
    return while_locked(home_, [&] {
        if (auto known = find(name)) {
            return std::move(*known);
        }
        // The folder is filled under a hidden name, so that no other game finds it half made. That
        // name is its own, as some file systems have no locks.
        Player player{std::string(text::trim(name)), unused_folder(home_), home_};
        const os::Path draft = os::hidden_sibling(player.folder, "new");
        save_name(draft, name);
        SettingsFile(draft).change([&](std::string& text) { text = SettingsFile(home_).read(); });
        if (is_editing_off_for_others(all())) {
            SettingsFile(draft).save({{"editing", "off"}});
        }
        std::filesystem::rename(draft, player.folder);
        return player;
    });
}

Player Players::rename(const Player& player, std::string_view name) const {
    require_player_name(name);
    return while_locked(home_, [&] {
        require_free(name, player);
        for (const os::Path& folder : player.folders()) {
            save_name(folder, name);
        }
        return Player{std::string(text::trim(name)), player.folder, home_, {}, player.copies};
    });
}

os::Path Players::remove(const Player& player) const {
    if (player.folder == home_) {
        throw Error(messages::first_player_stays({{"player", player.shown_name()}}));
    }
    return while_locked(home_, [&] {
        os::Path backup;
        for (const os::Path& folder : player.folders()) {
            backup = os::backup_name(folder);
            std::filesystem::rename(folder, backup);
        }
        return backup;
    });
}

void Players::bring_back(const Player& removed) const {
    while_locked(home_, [&] {
        // Rounds that came after the removal are in a folder that has only the backup's name.
        if (const os::Path later = home_ / others / removed.folder.stem();
            exists(later) && name_file(later).read().empty()) {
            save_name(later, removed.name);
        } else {
            require_free(removed.name, removed);
        }
        for (const os::Path& folder : removed.folders()) {
            const os::Path old = home_ / others / folder.stem();
            std::filesystem::rename(folder, exists(old) ? unused_folder(home_) : old);
        }
    });
}

} // namespace hangman::profile
