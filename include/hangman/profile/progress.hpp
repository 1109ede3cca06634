#pragma once

#include "hangman/game/daily_word.hpp"
#include "hangman/profile/history.hpp"
#include "hangman/store/catalog.hpp"

// These compute what a player has achieved from their history.
namespace hangman::profile {

/// Returns whether a record has a bearing on practice.
bool counts_for_practice(const Record& record);

/// Replays the records of one list, which may be in any order. `today` is a day of practice.
game::Cards cards_of(const Records& records, game::Day today);
game::Cards cards_of(const History& history, const store::ListId& list, game::Day today);
int best_score_of(const History& history, const store::ListId& list);
/// Returns the last daily round, which may be the one that is `paused`. A round whose day lies
/// further ahead than a time zone can explain is passed over, until that day comes.
std::optional<game::DailyResult> last_daily_of(const History& history, const store::ListId& list,
                                               game::Day today,
                                               std::optional<game::DailyResult> paused);

struct PractisedWord {
    std::string word;
    std::string list;
    game::Card card;
    game::Side side = game::Side::word;

    [[nodiscard]] std::string_view state() const { return card.is_known() ? "known" : "learning"; }
};
using Practised = std::vector<PractisedWord>;

/// Returns the words of one list, or of all, by list and then by the day that they are due.
Practised practised_words(const History& history, const std::optional<store::ListId>& list,
                          game::Day today);

} // namespace hangman::profile
