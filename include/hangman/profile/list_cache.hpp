#pragma once

#include "hangman/game/daily_word.hpp"
#include "hangman/game/deck.hpp"
#include "hangman/os/file_lock.hpp"

#include <optional>

namespace hangman::profile {

/// Returns 16 hex digits that stand for any text in a file's name.
std::string hashed_name(std::string_view text);

/// Passes over a damaged line, whose entry may then be dealt early.
game::Dealt parse_deck(std::string_view bytes);

/// A ListCache keeps a player's deck and paused daily round for one list. They hold no progress and
/// may be deleted, so a failure to read or write them never stops a game.
class ListCache {
public:
    /// `name` is the hashed origin that the ListLog gives for the list, so a rename moves no file.
    ListCache(const os::Path& folder, const std::string& name);

    /// Keeps other games from dealing, from the reading of the deck until its saving.
    [[nodiscard]] os::GameLock lock_deck() const;
    /// Returns nullopt if no other game has changed the deck since this last read or wrote it.
    [[nodiscard]] std::optional<game::Dealt> load_deck_if_changed();
    void add_to_deck(text::Fingerprint card);
    void save_deck(const game::Dealt& dealt);

    /// Keeps the daily round to one game. It does not wait for another.
    [[nodiscard]] os::GameLock lock_daily() const;
    [[nodiscard]] std::optional<game::DailyResult> load_paused() const;
    /// Deletes the file if the round is over.
    void save_paused(const game::DailyResult& round) const;

    os::Path deck_file;
    os::Path paused_file;

private:
    /// A file's size and time.
    using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

    [[nodiscard]] Stamp deck_stamp() const;

    std::optional<Stamp> deck_seen_;
};

} // namespace hangman::profile
