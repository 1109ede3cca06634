#pragma once

#include "hangman/game/deck.hpp"
#include "hangman/os/file.hpp"
#include "hangman/profile/record.hpp"

#include <optional>

namespace hangman::profile {

/// What the game remembers about one list between runs, in small files of their own, so that a
/// start never reads the history. A file that is missing, damaged or unwritable only means
/// forgetting.
class ListProgress {
public:
    /// `list` is the list's file, or empty for the compiled-in default.
    ListProgress(const os::Path& home, const os::Path& list);

    game::Dealt load_deck();
    /// Call it after each deal.
    void save_deck(const game::Dealt& dealt);

    [[nodiscard]] std::optional<DailyResult> load_daily() const;
    void save_daily(const DailyResult& result) const;

private:
    os::Path deck_file_;
    os::Path daily_file_;
    std::size_t cards_saved_ = 0;
};

} // namespace hangman::profile
