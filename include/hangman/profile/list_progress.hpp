#pragma once

#include "hangman/game/daily_word.hpp"
#include "hangman/game/deck.hpp"
#include "hangman/store/catalog.hpp"

#include <optional>

namespace hangman::profile {

/// What the game remembers about one list between runs. It has small files of its own, so that a
/// start never reads the history. A file that is missing, damaged or unwritable is forgotten.
class ListProgress {
public:
    ListProgress(const os::Path& folder, const store::ListId& list);

    [[nodiscard]] game::Dealt load_deck() const;
    void add_to_deck(text::Fingerprint card) const;
    void save_deck(const game::Dealt& dealt) const;

    [[nodiscard]] std::optional<game::DailyResult> load_daily() const;
    void save_daily(const game::DailyResult& result) const;

    /// Hands all of it over to a list's new name.
    void move_to(const ListProgress& other) const;

private:
    os::Path deck_file_;
    os::Path daily_file_;
    os::Path hashed_daily_file_; ///< It differs from `daily_file_` only for the default list.
};

} // namespace hangman::profile
