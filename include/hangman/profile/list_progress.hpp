#pragma once

#include "hangman/game/daily_word.hpp"
#include "hangman/game/deck.hpp"
#include "hangman/os/file_lock.hpp"
#include "hangman/profile/practice_file.hpp"
#include "hangman/store/catalog.hpp"

#include <optional>

namespace hangman::profile {

/// What the game remembers about one list between runs. It has small files of its own, so that a
/// start never reads the history. No trouble with them stops a game.
class ListProgress {
public:
    ListProgress(const os::Path& folder, const store::ListId& list);

    /// Keeps other games from dealing, from the reading of the deck until its saving.
    [[nodiscard]] os::GameLock lock_deck() const;
    /// Returns nullopt if no other game has changed the deck since this last read or wrote it.
    [[nodiscard]] std::optional<game::Dealt> load_deck_if_changed();
    void add_to_deck(text::Fingerprint card);
    void save_deck(const game::Dealt& dealt);

    /// Keeps the daily round to one game. It does not wait for another.
    [[nodiscard]] os::GameLock lock_daily() const;
    [[nodiscard]] std::optional<game::DailyResult> load_daily() const;
    /// Never overwrites a later day.
    void save_daily(const game::DailyResult& result);

    /// Returns the best survival score, or 0.
    [[nodiscard]] int load_best_score() const;
    /// Keeps a higher score that is there.
    void save_best_score(int score) const;

    [[nodiscard]] const PracticeFile& practice() const { return practice_; }

    /// Hands all of it over to a list's new name.
    void move_to(ListProgress other) const;

private:
    /// A file's size and time.
    using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

    [[nodiscard]] Stamp deck_stamp() const;

    os::Path deck_file_;
    os::Path daily_file_;
    os::Path hashed_daily_file_; ///< It differs from `daily_file_` only for the default list.
    StoredFile best_;
    PracticeFile practice_;
    std::optional<Stamp> deck_seen_;
    bool has_warned_ = false;
};

} // namespace hangman::profile
