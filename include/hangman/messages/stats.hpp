#pragma once

#include "hangman/messages/text.hpp"

namespace hangman::messages {

constexpr Text no_rounds{"No rounds yet. Play one, and it will show here."};
constexpr Text totals{
    "Played {played}: won {won} ({percent}%), lost {lost}. Abandoned {abandoned}."};
constexpr Text totals_none_played{"Played 0: won 0, lost 0. Abandoned {abandoned}."};
constexpr Text streaks{"Streak {streak}, best streak {best}."};
constexpr Text wins_by_misses{"Wins by misses"}, by_difficulty{"By difficulty"};
constexpr Text by_mode{"By mode"}, by_list{"By list"}, lost_most{"Lost most"};
constexpr Text won_of{"won {won} of {played} ({percent}%)"}, none_played{"won 0 of 0"};
constexpr Text won{"won"}, lost{"lost"}, abandoned{"abandoned"};
constexpr Plural misses{"{count} miss", "{count} misses"}, times{"{count} time", "{count} times"};
constexpr Plural rounds{"{count} round", "{count} rounds"};
constexpr Plural round_detail{"{count} miss. Guesses: {guesses}.",
                              "{count} misses. Guesses: {guesses}."};

constexpr Text last_weeks{"Rounds in the week from"};
constexpr Text week_figures{"{played}, won {percent}%"};

// Reports.
constexpr Text reports{"Reports"}, no_rounds_match{"No round fits these choices."};
constexpr Text by_word{"By word"}, by_player{"By player"}, by_section{"By section"},
    by_day{"By day"};
constexpr Text played_column{"Played"}, won_column{"Won"}, lost_column{"Lost"},
    misses_column{"Misses"};
constexpr Text about_misses{"Misses are the mean for a round."},
    hardest_first{"The hardest come first."};
constexpr Text spoken_row{"played {played}, won {won}, lost {lost}, with {misses} misses a round"};
constexpr Text idle_players{"No rounds: {names}."};
constexpr Text since{"Since"}, the_start{"the start"}, today{"today"}, this_week{"this week"};
constexpr Text last_7_days{"the last 7 days"}, last_30_days{"the last 30 days"}, every_one{"all"};

constexpr Text reading_history{"Reading the history"};
constexpr Text cannot_write_history{
    "cannot write the history, {file}: {reason}. The game goes on unrecorded"};
constexpr Text cannot_read_history{"cannot read the history, {file}. Make it a readable file, or "
                                   "set it aside with `hangman stats --reset`"};
constexpr Text damaged_round{
    "{file}:{line}: skipped, and kept: it is damaged, or from a newer version"};
constexpr Plural more_damaged_rounds{"{file}: {count} more damaged line skipped",
                                     "{file}: {count} more damaged lines skipped"};

} // namespace hangman::messages
