#pragma once

#include "hangman/messages/text.hpp"

namespace hangman::messages {

constexpr auto no_rounds = Text("No rounds yet. Play one, and it will show here.");
/// These are counts of rounds.
constexpr auto totals =
    Text("Played {played}: won {won} ({percent}%), lost {lost}. Abandoned {abandoned}.");
constexpr auto totals_none_played = Text("Played 0: won 0, lost 0. Abandoned {abandoned}.");
constexpr auto streaks = Text("Streak {streak}, best streak {best}.");
/// A chart's heading: how many rounds were won with 0 misses, 1 miss, and so on.
constexpr auto wins_by_misses = Text("Wins by misses");
constexpr auto by_difficulty = Text("By difficulty");
constexpr auto by_mode = Text("By mode");
constexpr auto by_list = Text("By list");
/// A heading: the words that were lost most often.
constexpr auto lost_most = Text("Lost most");
constexpr auto won_of = Text("won {won} of {played} ({percent}%)");
constexpr auto none_played = Text("won 0 of 0");
/// How one round ended. At most 10 characters.
constexpr auto won = Text("round", "won");
/// How one round ended. At most 10 characters.
constexpr auto lost = Text("round", "lost");
/// How one round ended. At most 10 characters.
constexpr auto abandoned = Text("round", "abandoned");
constexpr auto misses = Plural("{count} miss", "{count} misses");
/// How often a word was lost.
constexpr auto times = Plural("{count} time", "{count} times");
constexpr auto rounds = Plural("{count} round", "{count} rounds");
constexpr auto round_detail =
    Plural("{count} miss. Guesses: {guesses}.", "{count} misses. Guesses: {guesses}.");

/// A chart's heading. Each row starts with a Monday's date.
constexpr auto last_weeks = Text("Rounds in the week from");
/// {played} is a count of rounds. At most 16 characters.
constexpr auto week_figures = Text("{played}, won {percent}%");

// Reports.

constexpr auto no_rounds_match = Text("No round fits these choices.");
constexpr auto by_word = Text("By word");
constexpr auto by_player = Text("By player");
constexpr auto by_section = Text("By section");
constexpr auto by_day = Text("By day");
/// A column's heading: rounds played. At most 7 characters.
constexpr auto played_column = Text("Played");
/// A column's heading: rounds won. At most 6 characters.
constexpr auto won_column = Text("Won");
/// A column's heading: rounds lost. At most 6 characters.
constexpr auto lost_column = Text("Lost");
/// A column's heading. At most 7 characters.
constexpr auto misses_column = Text("Misses");
constexpr auto about_misses = Text("Misses are the mean for a round.");
constexpr auto hardest_first = Text("The hardest come first.");
/// For a screen reader. {misses} is a mean, as 2.5.
constexpr auto spoken_row =
    Text("played {played}, won {won}, lost {lost}, with {misses} misses a round");
/// Under a pupil's row in a report: the words that they get wrong.
constexpr auto misses_words = Text("Needs help with: {words}");
/// Under a word's row in a report: what was typed in its place.
constexpr auto written_as = Text("Written as: {words}");
/// This and the next two head a report, and say what it is on. {player} may be "all".
constexpr auto of_player = Text("Player: {player}");
constexpr auto of_list = Text("List: {list}");
constexpr auto of_days_since = Text("Since: {date}");
/// This and the next four are items of the menu.
constexpr auto save_csv = Text("Save as CSV");
constexpr auto every_round = Text("Every round");
constexpr auto practised_words = Text("Practised words");
constexpr auto save_results = Text("Save my results");
constexpr auto collect_results = Text("Collect results");
constexpr auto ask_own_name = Text("Your name, so that the results are known as yours:");
constexpr auto ask_results_file = Text("File of results, or a folder of them:");
/// The players who have played no round.
constexpr auto idle_players = Text("No rounds: {names}.");
/// The menu's item for the day that a report starts from.
constexpr auto since = Text("Since");
/// This and the next four are values of "Since".
constexpr auto the_start = Text("the start");
constexpr auto today = Text("today");
constexpr auto this_week = Text("this week");
constexpr auto last_7_days = Text("the last 7 days");
constexpr auto last_30_days = Text("the last 30 days");
/// All lists, sections or players.
constexpr auto every_one = Text("filter", "all");

// Practised words.

/// A word's state, and the day on which it is next asked. {date} is as 2026-12-25.
constexpr auto known_until = Text("known, due {date}");
constexpr auto learning_until = Text("learning, due {date}");
/// A card that shows the word and asks for its clue.
constexpr auto flipped_word = Text("{word} (flipped)");
/// The menu's item for a chart of the words that are due on each of the next days.
constexpr auto coming_week = Text("The coming week");
constexpr auto due_in_list = Text("Words due in {list}");
constexpr auto no_practice = Text("No word has been practised yet.");

// Changes to a history.

constexpr auto rounds_hidden =
    Plural("{count} round is hidden from reports. `{command}` shows it again.",
           "{count} rounds are hidden from reports. `{command}` shows them again.");
constexpr auto rounds_shown =
    Plural("{count} round is back in reports.", "{count} rounds are back in reports.");
constexpr auto earlier_reset =
    Text("An earlier reset hides more. Run this again to take it back too.");
constexpr auto no_reset = Text("there is no reset to undo");
constexpr auto words_forgotten =
    Plural("{count} word of {list} is new again.", "{count} words of {list} are new again.");
constexpr auto nothing_to_forget =
    Text("No word of {list} has been practised, so there is none to forget.");
constexpr auto merged =
    Plural("{count} new round for {player}.", "{count} new rounds for {player}.");
constexpr auto merged_for_new_player =
    Plural("{count} new round for {player}, who is a new player here.",
           "{count} new rounds for {player}, who is a new player here.");
constexpr auto merged_for_another =
    Plural("{count} round of {name} already counts for {player}, and stays there.",
           "{count} rounds of {name} already count for {player}, and stay there.");
constexpr auto merged_nothing = Text("0 new rounds: all were here already.");
constexpr auto folder_not_read =
    Text("The folder {folder} was not read. If it has results too, give it by itself.");
constexpr auto nothing_to_merge =
    Text("{file} holds no rounds, or is damaged, so nothing was merged. Give what `hangman stats "
         "--history --json` wrote, a history.jsonl, or a home folder");
constexpr auto no_history = Text("There is no history to reset.");
constexpr auto bad_since_option = Text("--since takes a date as YYYY-MM-DD; not '{value}'");
constexpr auto bad_list_option = Text("--list takes a list's name or a file");
constexpr auto lone_csv_option = Text("--csv goes with --by, --history or --progress");
constexpr auto words_option_is_unused =
    Text("-w changes nothing with stats; --list NAME keeps to one list");

constexpr auto reading_history = Text("Reading the history");
constexpr auto cannot_write_history = Text("cannot write the history, {file}: {reason}");
constexpr auto round_unrecorded = Text("{reason}. The game goes on unrecorded");
constexpr auto cannot_read_history =
    Text("cannot read the history, {file}. Make it a readable file, or move it away");
constexpr auto damaged_round =
    Text("{file}:{line}: skipped, and kept: it is damaged, or from a newer version");
constexpr auto more_damaged_rounds = Plural("{file}: {count} more damaged line skipped",
                                            "{file}: {count} more damaged lines skipped");

} // namespace hangman::messages
