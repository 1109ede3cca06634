#pragma once

#include "hangman/messages/text.hpp"

namespace hangman::messages {

constexpr Text classic_summary{"One word after another"}, classic_title{"{list}"};

constexpr Text practice_summary{"Learn a list, a little each day"};
constexpr Text practice_title{"Practice: {left} to go"};
constexpr Text practice_opening{"A word that you lose comes back until you win it."};
constexpr Text word_will_return{"Have a good look: this one will come back."};
constexpr Text practice_result{"Practice: {learned} of {total} learned."};
constexpr Text work_done{"Today's work is done."};
constexpr Text work_was_done{"Today's work is done, so these rounds are extra."};
constexpr Plural work_left{"{count} word is left for today.", "{count} words are left for today."};
constexpr Text standing{"Known {known}, learning {learning}, new {new}."};
constexpr Text nothing_to_study{"Every word at the first try: nothing to study!"};
constexpr Text words_to_study{"Words to study:"};

constexpr Text daily_summary{"Today's word, the same for everyone"}, daily_title{"Daily {date}"};
constexpr Text daily_opening{"Today's word, from {list}. You get one try."};
constexpr Text daily_opening_built_in{"Today's word, from the built-in list. You get one try."};
constexpr Text no_built_in_words{"this build has no built-in words; name a list with -w"};
constexpr Text daily_repeated{"You have already played today's word: {word}"};
constexpr Text daily_from_later_day{"You have already played the word of a later day: {word}"};
constexpr Text daily_is_busy{"Today's word is open in another window. Go on with it there."};
constexpr Text ask_put_aside{"Put today's word aside until later?"};
constexpr Text daily_put_aside{"Today's word is put aside. It will wait until midnight."};
constexpr Text daily_resumed{"Here is your round, as you left it."};
constexpr Text daily_result{"A new word comes tomorrow. Your result, to paste:"};
constexpr Text daily_won{"Hangman {date}: won, {left} of {lives} lives left"};
constexpr Text daily_lost{"Hangman {date}: lost"}, daily_left{"Hangman {date}: gave up"};
constexpr Text daily_streak{"Streak: {days}"},
    daily_streak_with_clue{"Streak: {days} (used the clue)"};
constexpr Text daily_unsaved{"cannot save today's result: {reason}"};

constexpr Text daily_is_later{
    "there is one of {date} already. If the clock was wrong then, delete {file}"};

constexpr Text survival_summary{"Lives carry over, and the words get harder"};
constexpr Text survival_title{"Survival: word {round}"};
constexpr Text survival_opening{
    "Lives carry over, a win gives up to 3 back, and the words get harder."};
constexpr Plural lives_regained{"You get {count} life back.", "You get {count} lives back."};
constexpr Text ask_leave_run{"End this run?"};
constexpr Plural survived{"You survived {count} word.", "You survived {count} words."};
constexpr Text run_score{"Score: {points}. Your best: {best}."},
    new_best{"Score: {points}, a new best!"};

constexpr Text host_summary{"Two players: one types a secret word"}, host_title{"Two players"};
constexpr Text host_opening{"The host picks the word, and may add a clue: word | clue."};
constexpr Text ask_secret{"Host, type the secret (it won't show):"};
constexpr Text secret_refused{"That secret won't do: {reason}. Try again."};

constexpr Text evil_summary{"The computer changes its word to dodge you"};
constexpr Text evil_title{"Evil: {list}"};
constexpr Text evil_opening{"The computer dodges your guesses, but never lies."};

constexpr Text reverse_summary{"You think of a word, the computer guesses"};
constexpr Text reverse_title{"I guess your word"}, reverse_opening{"I know the words of {list}."};
constexpr Text reverse_opening_with_dictionary{"I know the words of {list}, and the dictionary."};
constexpr Plural reverse_rules{"Think of a word, and I'll guess it. I have {count} life.",
                               "Think of a word, and I'll guess it. I have {count} lives."};
constexpr Text ask_length{"How many letters? (For a phrase: 3 5)"};
constexpr Text bad_length{
    "Type a number from 1 to 200, or one for each word, or the shape: _'_____"};
constexpr Text ask_places{"Where is {guess}?"};
constexpr Text how_to_give_places{"Type its places, as 1 3, or no, or undo."};
constexpr Text bad_places{"I didn't get that. Type its places, as 1 3, or no, or undo."};
constexpr Text place_taken{"Place {place} has a letter already. If that is wrong, type undo."};
constexpr Text no_such_place{"Your word has no place {place}. Put spaces between places."};
constexpr Text no_word_fits{"No word I know fits, so I'll go by feel. If you slipped, type undo."};
constexpr Plural words_in_mind{"I have {count} word in mind.", "I have {count} words in mind."};
constexpr Text undone{"Taken back."}, nothing_to_undo{"There is nothing to take back."};
constexpr Text word_guessed{"I think it is: {guess}"}, ask_confirm_word{"Am I right?"};
constexpr Text how_to_confirm{"Enter for yes. Or spell it your way, or type undo."};
constexpr Text giving_up{"I give up! Tell me, or press Enter to keep it secret, or undo."};
constexpr Text ask_word{"What was it?"};
constexpr Text misfits_answer{"That doesn't fit your answer for {letter}."};
constexpr Text misfits_board{"That doesn't fit the board."};
constexpr Text reverse_won{"You beat me. Congratulations!"};
constexpr Text reverse_lost{"Got it! This one is mine."}, reverse_answer{"Your word was: {word}"};
constexpr Text ask_add_word{"That isn't in the list. Add it?"};
constexpr Text reverse_help{
    "I name a letter. Type every place where it stands in your word, as 1 3. The places count "
    "from 1, and skip spaces and signs.\n"
    "If it isn't there, type no, or just press Enter. That costs me a life.\n"
    "undo takes back your last answer, and quit leaves."};

} // namespace hangman::messages
