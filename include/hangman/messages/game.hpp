#pragma once

#include "hangman/messages/text.hpp"

namespace hangman::messages {

// These texts open a game.

constexpr auto rules =
    Plural("Find the hidden word. You have {count} life, and each miss costs one.",
           "Find the hidden word. You have {count} lives, and each miss costs one.");
/// For help and quit, name the words that you gave under the context "typed".
constexpr auto how_to_type =
    Text("Type a letter, a sequence or the whole word; ? for a hint; help or quit.");
/// For a screen reader, which skips signs.
constexpr auto how_to_type_spoken =
    Text("Type a letter, a sequence or the whole word; a question mark for a hint; help or quit.");
constexpr auto playing =
    Plural("Playing {list} ({count} entry).", "Playing {list} ({count} entries).");
/// {wanted} and {nearest} are names of difficulties, and {lengths} is as "6 to 8 letters".
constexpr auto nearest_difficulty =
    Text("This list has no entry of {wanted} difficulty, so here is the "
         "nearest: {nearest} ({lengths}).");
constexpr auto no_difficulty =
    Text("the {mode} mode does not pick words by length, so it takes no difficulty");

// These say what came of a move. They must suit every picture, so none speaks of losing a life.

/// {guess} is a letter, or a sequence of letters in quotes. A place is a cell of the word.
constexpr auto right_guess =
    Plural("Yes! {guess} uncovers {count} place.", "Yes! {guess} uncovers {count} places.");
/// The letter is a part of a Korean syllable, or of a ligature, that is still hidden.
constexpr auto right_part = Text("Yes! {guess} is in the word, but uncovers nothing yet.");
constexpr auto wrong_guess = Text("No, there is no {guess}.");
constexpr auto repeated_guess = Text("You already tried {guess}. No harm done.");
/// The brackets hold a note that shows from the start, as in "chat (m.)".
constexpr auto only_in_note = Text("{guess} is only in the brackets. No harm done.");
/// The guess is another word of the list, which has the same clue.
constexpr auto synonym = Text("{guess} fits the clue too, but is not this word. No harm done.");
/// All of the guess is showing already.
constexpr auto nothing_new = Text("You already have all of {guess}. No harm done.");
/// {allowed} is one of the texts from "digits" to "letters of the answer's script or digits".
constexpr auto invalid_guess = Text("{guess} is not a valid guess: use {allowed}. No harm done.");
constexpr auto not_a_guess =
    Text("Not a valid guess: use {allowed}, or ? for a hint. No harm done.");
/// ? is the key that asks for a hint. The first hint is the clue, and later ones are letters.
constexpr auto clue_given = Text("Another ? trades a life for a letter.");
constexpr auto clue_is_showing = Text("The clue is showing. Another ? trades a life for a letter.");
/// {letters} is as "1 A, 2 B, 3 C".
constexpr auto numbered_letters = Text("Type /{number} to play {letter}, and so on: {letters}");
constexpr auto letter_given = Text("Here is {letter}, for one life.");
constexpr auto no_hint_last_life = Text("No hint on your last life: it's up to you!");
constexpr auto no_hint_would_finish = Text("No hint: it would finish the word. You're that close!");

// These are the values of {allowed}.

/// This and the next eight follow "use", as the {allowed} of "Not a valid guess".
constexpr auto digits = Text("digits");
constexpr auto latin = Text("Latin letters");
constexpr auto latin_or_digits = Text("Latin letters or digits");
constexpr auto greek = Text("Greek letters");
constexpr auto greek_or_digits = Text("Greek letters or digits");
constexpr auto cyrillic = Text("Cyrillic letters");
constexpr auto cyrillic_or_digits = Text("Cyrillic letters or digits");
constexpr auto own_script = Text("letters of the answer's script");
constexpr auto own_script_or_digits = Text("letters of the answer's script or digits");

// These end a round, or a game.

constexpr auto perfect_win = Plural("Congratulations, you win {count} point, with no miss!",
                                    "Congratulations, you win {count} points, with no miss!");
constexpr auto win =
    Plural("Congratulations, you win {count} point!", "Congratulations, you win {count} points!");
/// In practice, which shows no points.
constexpr auto win_without_points = Text("Congratulations, you found it!");
/// It must suit every picture, a child's flowers too, so it speaks neither of lives nor of losing.
constexpr auto loss = Text("That was the last miss. Good try!");
constexpr auto round_left = Text("You left the round.");
constexpr auto answer = Text("The answer was: {word}");
constexpr auto last_answer = Text("The last word was: {word}");
/// A question for yes or no. At most 24 characters.
constexpr auto ask_leave_round = Text("Give up this round?");
/// A question for yes or no. At most 24 characters.
constexpr auto play_again = Text("Play again?");
/// At most 24 characters.
constexpr auto next_word_coming = Text("The next word is coming.");
constexpr auto wins_and_losses = Text("Wins: {won}, losses: {lost}.");

// The help page has a paragraph for each line.

constexpr auto help_title = Text("How to play");
/// Keep one paragraph on each line. Give examples that suit your language.
constexpr auto help_guesses =
    Text("Guess a letter. If the answer has it, it shows everywhere; if not, you lose a life.\n"
         "Guess a sequence, as ing, or the whole answer. A hit uncovers all its letters.\n"
         "Guess several letters at once with spaces between them: a e i.\n"
         "? gives the clue. After that, or if there is none, it gives a letter for a life.");
constexpr auto help_points = Text("A win scores 10 points for each life left, times the word's "
                                  "hardness from 1 to 10, and the clue halves that.");
constexpr auto help_picking =
    Text("For a letter that your keyboard lacks, pick it on the letter board "
         "with the arrows and Space, or click it.");
/// For letters, name the word that you gave under the context "typed". Keep /15 and n~.
constexpr auto help_spelling_out = Text(
    "For a letter that your keyboard lacks, type /letters and play it by its number, as /15. For n "
    "with a tilde, or the like, n~ works too.");
constexpr auto help_lenient =
    Text("Capitals and accents don't matter. A repeated or invalid guess is free.");
constexpr auto help_strict =
    Text("Accents count, and capitals don't. A repeated or invalid guess is free.");
/// For help and quit, name the words that you gave under the context "typed".
constexpr auto help_keywords = Text("/help shows this page, and /quit leaves.");

// These go with the board. {share} is as "2 of 4".

/// As in "2 of 4". It is the {share} of the next texts.
constexpr auto share = Text("{part} of {whole}");
/// {share} is as "4 of 6". At most 16 characters.
constexpr auto lives = Text("Lives: {share}");
/// {share} is as "2 of 4", and the form goes by its second number. At most 24 characters.
constexpr auto found = Plural("Found: {share} letter", "Found: {share} letters");
/// At most 32 characters.
constexpr auto found_with_digits = Text("Found: {share} (it has digits)");
/// {guesses} is as "A E T".
constexpr auto right_guesses = Text("Right: {guesses}");
constexpr auto wrong_guesses = Text("Wrong: {guesses}");
/// It stands for the {guesses} while there are none.
constexpr auto no_guesses = Text("none");
/// The clue is a sentence that describes the word.
constexpr auto clue = Text("Clue: {clue}");
/// A section is a named part of a list, such as Week 1 or Animals.
constexpr auto category = Text("Section: {section}");
constexpr auto your_guess = Text("Your guess:");
/// At most 40 characters.
constexpr auto press_a_letter = Text("Press a letter, or Enter for a word.");
/// At most 24 characters.
constexpr auto press_a_letter_short = Text("Press a letter.");
/// A field to type in follows it. At most 24 characters.
constexpr auto word_or_sequence = Text("Word or sequence:");
constexpr auto first_letter = Text("Tip: it starts with {letter}");
/// What a win would score now.
constexpr auto worth = Plural("Worth: {count} point", "Worth: {count} points");
/// In the title bar. At most 24 characters.
constexpr auto won_and_lost = Text("Won {won}  Lost {lost}");
/// In the title bar. At most 12 characters.
constexpr auto score = Text("Score {points}");
/// Wins in a row, in the title bar. At most 10 characters.
constexpr auto streak = Text("Streak {wins}");
/// The best score, in the title bar. At most 12 characters.
constexpr auto best_score = Text("Best {points}");

// These say what a hint would cost. The short forms are for the narrowest footer.

/// In the footer: what the ? key gives, and its price. Keep "?:". At most 26 characters.
constexpr auto price_of_clue = Plural("?: clue, for {count} point", "?: clue, for {count} points");
/// In the footer. Keep "?:". At most 26 characters.
constexpr auto price_of_letter = Text("?: letter, for a life");
/// In the footer. Keep "?:". At most 26 characters.
constexpr auto price_of_tip = Text("?: clue, free");
/// For the narrowest footer. At most 12 characters.
constexpr auto short_price_of_clue = Text("?: -{points} pts");
/// For the narrowest footer. At most 12 characters.
constexpr auto short_price_of_letter = Text("?: -1 life");
/// For the narrowest footer. At most 12 characters.
constexpr auto short_price_of_tip = Text("?: free");
constexpr auto spoken_price_of_clue =
    Plural("The clue costs {count} point.", "The clue costs {count} points.");
constexpr auto spoken_price_of_letter = Text("A hint costs a life.");
constexpr auto spoken_score = Text("Score {points}. Streak {wins}.");

// These give the board to a screen reader.

/// For a screen reader. {board} is as "C, blank, T".
constexpr auto spoken_board = Plural("{count} letter: {board}.", "{count} letters: {board}.");
/// {count} is the letters and digits together.
constexpr auto spoken_board_with_digits =
    Plural("{count} letter and digits: {board}.", "{count} letters and digits: {board}.");
constexpr auto spoken_lives = Plural("{count} life.", "{count} lives.");
/// {found} is how many letters are showing.
constexpr auto spoken_guesses = Text("{found} found. Right: {right}. Wrong: {wrong}.");
/// For a screen reader: the answer, letter by letter.
constexpr auto spelled = Text("Spelled: {board}.");
/// For a screen reader: a letter that is still hidden. The next ones name the signs in a word.
constexpr auto blank = Text("blank");
constexpr auto space = Text("space");
constexpr auto hyphen = Text("hyphen");
constexpr auto apostrophe = Text("apostrophe");
constexpr auto comma = Text("comma");
constexpr auto dot = Text("dot");
constexpr auto colon = Text("colon");
constexpr auto semicolon = Text("semicolon");
constexpr auto slash = Text("slash");
constexpr auto exclamation_mark = Text("exclamation mark");
constexpr auto question_mark = Text("question mark");
constexpr auto quote = Text("quote");
constexpr auto open_bracket = Text("open bracket");
constexpr auto close_bracket = Text("close bracket");

} // namespace hangman::messages
