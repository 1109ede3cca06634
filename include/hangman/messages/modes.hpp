#pragma once

#include "hangman/messages/text.hpp"

namespace hangman::messages {

/// The names of the modes are values in the menu, and rows in the stats.
constexpr auto classic_label = Text("mode", "classic");
constexpr auto classic_summary = Text("One word after another");
/// In the title bar.
constexpr auto classic_title = Text("{list}");

constexpr auto practice_label = Text("mode", "practice");
constexpr auto practice_summary = Text("Learn a list, a little each day");
/// In the title bar. {left} is the words left for today. At most 20 characters.
constexpr auto practice_title = Text("Practice: {left} to go");
constexpr auto practice_opening = Text("A word is learned once you can type it whole.");
constexpr auto word_will_return = Text("Have a good look: this one will come back.");
/// A field to type in follows it. At most 24 characters.
constexpr auto ask_whole_word = Text("Type the whole word:");
constexpr auto look_at = Text("Look well, and then write it: {word}");
/// Any key covers the word. At most 40 characters.
constexpr auto ask_cover = Text("Press Enter to cover it.");
/// Each has brackets round what differs, as "fr[ei]nd" and "fr[ie]nd".
constexpr auto you_typed = Text("You typed {typed}, and it is {right}.");
/// For a screen reader. {typed} and {right} are letters, as "e, i", or the next text.
constexpr auto you_typed_spoken = Text("You typed {word}, with {typed} in place of {right}.");
/// It stands for no letters, in the text above.
constexpr auto nothing = Text("letters", "nothing");
/// Keep the +. At most 40 characters.
constexpr auto ask_review = Text("Enter goes on, and + counts it right.");
constexpr auto counted_right = Text("That counts as right.");
constexpr auto place_to_stop = Plural("This is a good place to stop. {count} more word is due.",
                                      "This is a good place to stop. {count} more words are due.");
/// A flipped game shows the word, and asks for its clue.
constexpr auto not_flipped =
    Plural("{count} entry is left out, as it has no short clue to ask for.",
           "{count} entries are left out, as they have no short clue to ask for.");
/// Direction and Settings are the menu's items.
constexpr auto nothing_to_flip = Text("{list} has no clue of up to four words to ask for. Leave "
                                      "out --flip, or change Direction under Settings");
constexpr auto work_done = Text("Today's work is done.");
constexpr auto work_was_done = Text("Today's work is done, so these rounds are extra.");
constexpr auto work_left =
    Plural("{count} word is left for today.", "{count} words are left for today.");
/// How many words are known, being learned, and not yet seen.
constexpr auto standing = Text("Known {known}, learning {learning}, new {new}.");
constexpr auto nothing_to_study = Text("Every word at the first try: nothing to study!");
constexpr auto words_to_study = Text("Words to study:");

constexpr auto daily_label = Text("mode", "daily");
constexpr auto daily_summary = Text("Today's word, the same for everyone");
/// In the title bar. {date} is as 2026-12-25. At most 11 characters.
constexpr auto daily_title = Text("Daily {date}");
constexpr auto daily_opening = Text("Today's word, from {list}. You get one try.");
constexpr auto daily_opening_built_in =
    Text("Today's word, from the built-in list. You get one try.");
constexpr auto no_built_in_words = Text("this build has no built-in words; name a list with -w");
constexpr auto daily_repeated = Text("You have already played today's word: {word}");
constexpr auto daily_from_later_day =
    Text("You have already played the word of a later day: {word}");
constexpr auto daily_is_busy = Text("Today's word is open in another window. Go on with it there.");
/// A question for yes or no. At most 40 characters.
constexpr auto ask_put_aside = Text("Put today's word aside until later?");
constexpr auto daily_put_aside = Text("Today's word is put aside. It will wait until midnight.");
constexpr auto daily_resumed = Text("Here is your round, as you left it.");
constexpr auto daily_result = Text("Each midnight brings a new word. Your result, to paste:");
/// A result to paste into a chat.
constexpr auto daily_won = Text("Hangman {date}: won, {left} of {lives} lives left");
constexpr auto daily_lost = Text("Hangman {date}: lost");
constexpr auto daily_left = Text("Hangman {date}: gave up");
/// {days} is the days won in a row.
constexpr auto daily_streak = Text("Streak: {days}");
constexpr auto daily_streak_with_clue = Text("Streak: {days} (used the clue)");
constexpr auto daily_unsaved = Text("cannot save today's result: {reason}");

constexpr auto survival_label = Text("mode", "survival");
constexpr auto survival_summary = Text("Lives carry over, and the words get harder");
/// In the title bar. At most 20 characters.
constexpr auto survival_title = Text("Survival: word {round}");
constexpr auto survival_opening =
    Text("Lives carry over, a win gives up to 3 back, and the words get harder.");
constexpr auto lives_regained = Plural("You get {count} life back.", "You get {count} lives back.");
/// A question for yes or no. A run is a game of survival. At most 24 characters.
constexpr auto ask_leave_run = Text("End this run?");
constexpr auto survived = Plural("You survived {count} word.", "You survived {count} words.");
constexpr auto run_score = Text("Score: {points}. Your best: {best}.");
constexpr auto new_best = Text("Score: {points}, a new best!");

/// One player types the secret, and the next guesses it.
constexpr auto host_label = Text("mode", "host");
constexpr auto host_summary = Text("Set secret words for each other");
/// In the title bar. At most 18 characters.
constexpr auto host_title = Text("Secret words");
/// The host is the player who types the secret.
constexpr auto host_opening = Text("The host picks the word, and may add a clue: word | clue.");
constexpr auto ask_secret = Text("Host, type the secret (it won't show):");
/// {reason} is as "it has a control character".
constexpr auto secret_refused = Text("That secret won't do: {reason}. Try again.");

/// The menu's item for a game of several players or teams.
constexpr auto take_turns = Text("Take turns");
constexpr auto turns_summary = Text("Two to six players or teams");
constexpr auto rules_of_turns =
    Text("Take turns to find a word. If you fail, the next player may steal it.");
constexpr auto bad_contestants = Text("taking turns needs two to six different names");
/// The menu's item that begins the game.
constexpr auto start = Text("menu", "Start");
constexpr auto who_takes_turns = Text("Who takes turns?");
constexpr auto type_names = Text("Type the names");
constexpr auto ask_contestants = Text("Players or teams, with commas between them:");
constexpr auto your_turn = Text("Your turn, {player}.");
/// {next} is the player who will guess.
constexpr auto ask_secret_of = Text("{player}, type a secret for {next} (it won't show):");
constexpr auto may_steal = Text("{player}, you have one try to steal it. Enter alone passes.");
/// A field to type in follows it. At most 24 characters.
constexpr auto ask_steal = Text("The whole answer:");
constexpr auto stolen = Plural("{player} steals {count} point!", "{player} steals {count} points!");
constexpr auto not_stolen = Text("No steal for {player}.");
constexpr auto winner = Text("{player} wins!");
constexpr auto tie = Text("It's a tie!");

/// The computer cheats.
constexpr auto evil_label = Text("mode", "evil");
constexpr auto evil_summary = Text("The computer changes its word to dodge you");
/// In the title bar. At most 14 characters.
constexpr auto evil_title = Text("Evil: {list}");
constexpr auto evil_opening = Text("The computer dodges your guesses, but never lies.");

/// The computer guesses.
constexpr auto reverse_label = Text("mode", "reverse");
constexpr auto reverse_summary = Text("You think of a word, the computer guesses");
/// In the title bar. At most 18 characters.
constexpr auto reverse_title = Text("I guess your word");
/// From here on, "I" is the computer.
constexpr auto reverse_opening = Text("I know the words of {list}.");
constexpr auto reverse_opening_with_dictionary =
    Text("I know the words of {list}, and the dictionary.");
constexpr auto reverse_rules = Plural("Think of a word, and I'll guess it. I have {count} life.",
                                      "Think of a word, and I'll guess it. I have {count} lives.");
constexpr auto ask_length = Text("How many letters? (For a phrase: 3 5)");
constexpr auto bad_length =
    Text("Type a number from 1 to 200, or one for each word, or the shape: _'_____");
/// A field to type in follows it. At most 24 characters.
constexpr auto ask_places = Text("Where is {guess}?");
/// For no and undo, here and below, name the words that you gave under the context "typed".
constexpr auto how_to_give_places = Text("Type its places, as 1 3, or no, or undo.");
constexpr auto bad_places = Text("I didn't get that. Type its places, as 1 3, or no, or undo.");
constexpr auto place_taken =
    Text("Place {place} has a letter already. If that is wrong, type undo.");
constexpr auto no_such_place = Text("Your word has no place {place}. Put spaces between places.");
constexpr auto no_word_fits =
    Text("No word I know fits, so I'll go by feel. If you slipped, type undo.");
constexpr auto words_in_mind =
    Plural("I have {count} word in mind.", "I have {count} words in mind.");
constexpr auto undone = Text("Taken back.");
constexpr auto nothing_to_undo = Text("There is nothing to take back.");
constexpr auto word_guessed = Text("I think it is: {guess}");
/// At most 24 characters.
constexpr auto ask_confirm_word = Text("Am I right?");
constexpr auto how_to_confirm = Text("Enter for yes. Or spell it your way, or type undo.");
constexpr auto giving_up = Text("I give up! Tell me, or press Enter to keep it secret, or undo.");
/// At most 24 characters.
constexpr auto ask_word = Text("What was it?");
constexpr auto misfits_answer = Text("That doesn't fit your answer for {letter}.");
constexpr auto misfits_board = Text("That doesn't fit the board.");
constexpr auto reverse_won = Text("You beat me. Congratulations!");
constexpr auto reverse_lost = Text("Got it! This one is mine.");
constexpr auto reverse_answer = Text("Your word was: {word}");
/// A question for yes or no. At most 40 characters.
constexpr auto ask_add_word = Text("That isn't in the list. Add it?");
/// Keep one paragraph on each line. For no, undo and quit, name the words that you gave under the
/// context "typed".
constexpr auto reverse_help =
    Text("I name a letter. Type every place where it stands in your word, as 1 3. The places count "
         "from 1, and skip spaces and signs.\n"
         "If it isn't there, type no, or just press Enter. That costs me a life.\n"
         "undo takes back your last answer, and quit leaves.");

} // namespace hangman::messages
