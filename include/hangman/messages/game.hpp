#pragma once

#include "hangman/messages/text.hpp"

namespace hangman::messages {

// The start of a game.
constexpr Plural rules{"Find the hidden word. You have {count} life, and each miss costs one.",
                       "Find the hidden word. You have {count} lives, and each miss costs one."};
constexpr Text how_to_type{
    "Type a letter, a sequence or the whole word; ? for a hint; help or quit."};
constexpr Text how_to_type_spoken{
    "Type a letter, a sequence or the whole word; a question mark for a hint; help or quit."};
constexpr Plural playing{"Playing {list} ({count} entry).", "Playing {list} ({count} entries)."};
constexpr Text nearest_difficulty{"This list has no entry of {wanted} difficulty, so here is the "
                                  "nearest: {nearest} ({lengths})."};
constexpr Text no_difficulty{
    "the {mode} mode does not pick words by length, so it takes no difficulty"};

// What came of a move.
constexpr Plural right_guess{"Yes! {guess} uncovers {count} place.",
                             "Yes! {guess} uncovers {count} places."};
constexpr Text wrong_guess{"No, there is no {guess}. That costs a life."};
constexpr Text repeated_guess{"You already tried {guess}. No life lost."};
constexpr Text only_in_note{"{guess} is only in the brackets. No life lost."};
constexpr Text nothing_new{"You already have all of {guess}. No life lost."};
constexpr Text invalid_guess{"{guess} is not a valid guess: use {allowed}. No life lost."};
constexpr Text not_a_guess{"Not a valid guess: use {allowed}, or ? for a hint. No life lost."};
constexpr Text clue_given{"Another ? trades a life for a letter."};
constexpr Text clue_is_showing{"The clue is showing. Another ? trades a life for a letter."};
constexpr Text numbered_letters{"Type /{number} to play {letter}, and so on: {letters}"};
constexpr Text letter_given{"Here is {letter}, for one life."};
constexpr Text no_hint_last_life{"No hint on your last life: it's up to you!"};
constexpr Text no_hint_would_finish{"No hint: it would finish the word. You're that close!"};

// The values of {allowed}.
constexpr Text digits{"digits"};
constexpr Text latin{"Latin letters"}, latin_or_digits{"Latin letters or digits"};
constexpr Text greek{"Greek letters"}, greek_or_digits{"Greek letters or digits"};
constexpr Text cyrillic{"Cyrillic letters"}, cyrillic_or_digits{"Cyrillic letters or digits"};
constexpr Text own_script{"letters of the answer's script"};
constexpr Text own_script_or_digits{"letters of the answer's script or digits"};

// The end of a round, and of a game.
constexpr Plural perfect_win{"Congratulations, you win {count} point, with no miss!",
                             "Congratulations, you win {count} points, with no miss!"};
constexpr Plural win{"Congratulations, you win {count} point!",
                     "Congratulations, you win {count} points!"};
constexpr Text loss{"Out of lives: you lose this one."};
constexpr Text round_left{"You left the round."};
constexpr Text answer{"The answer was: {word}"};
constexpr Text last_answer{"The last word was: {word}"};
constexpr Text computer_loses{"You beat the computer: it knows the list, and still loses."};
constexpr Plural computer_beaten{
    "You beat the computer: it knows the list, and has {count} miss.",
    "You beat the computer: it knows the list, and has {count} misses."};
constexpr Text computer_equalled{"You equalled the computer, and it knows the list."};
constexpr Text ask_leave_round{"Give up this round?"};
constexpr Text play_again{"Play again?"};
constexpr Text next_word_coming{"The next word is coming."};
constexpr Text wins_and_losses{"Wins: {won}, losses: {lost}."};

// The help page has a paragraph for each line.
constexpr Text help_title{"How to play"};
constexpr Text help_guesses{
    "Guess a letter. If the answer has it, it shows everywhere; if not, you lose a life.\n"
    "Guess a sequence, as ing, or the whole answer. A hit uncovers all its letters.\n"
    "Guess several letters at once with spaces between them: a e i.\n"
    "? gives the clue. After that, or if there is none, it gives a letter for a life.\n"
    "A win scores 10 points for each life left, times the word's hardness from 1 to 10, and the "
    "clue halves that."};
constexpr Text help_picking{"For a letter that your keyboard lacks, pick it on the letter board "
                            "with the arrows and Space, or click it."};
constexpr Text help_spelling_out{
    "For a letter that your keyboard lacks, type /letters and play it by its number, as /15. For n "
    "with a tilde, or the like, n~ works too."};
constexpr Text help_lenient{
    "Capitals and accents don't matter. A repeated or invalid guess is free."};
constexpr Text help_strict{
    "Accents count, and capitals don't. A repeated or invalid guess is free."};
constexpr Text help_keywords{"/help shows this page, and /quit leaves."};

// The board. {share} is as "2 of 4".
constexpr Text share{"{part} of {whole}"};
constexpr Text lives{"Lives: {share}"};
constexpr Plural found{"Found: {share} letter", "Found: {share} letters"};
constexpr Text found_with_digits{"Found: {share} (it has digits)"};
constexpr Text right_guesses{"Right: {guesses}"}, wrong_guesses{"Wrong: {guesses}"};
constexpr Text no_guesses{"none"};
constexpr Text clue{"Clue: {clue}"}, category{"Section: {section}"};
constexpr Text your_guess{"Your guess:"};
constexpr Text press_a_letter{"Press a letter, or Enter for a word."},
    press_a_letter_short{"Press a letter."};
constexpr Text word_or_sequence{"Word or sequence:"};
constexpr Text first_letter{"Tip: it starts with {letter}"};
constexpr Plural worth{"Worth: {count} point", "Worth: {count} points"};
constexpr Text won_and_lost{"Won {won}  Lost {lost}"}, score{"Score {points}"},
    streak{"Streak {wins}"};
constexpr Text best_score{"Best {points}"};

// What a hint would cost. The short forms are for the narrowest footer.
constexpr Plural price_of_clue{"?: clue, for {count} point", "?: clue, for {count} points"};
constexpr Text price_of_letter{"?: letter, for a life"}, price_of_tip{"?: clue, free"};
constexpr Text short_price_of_clue{"?: -{points} pts"}, short_price_of_letter{"?: -1 life"},
    short_price_of_tip{"?: free"};
constexpr Plural spoken_price_of_clue{"The clue costs {count} point.",
                                      "The clue costs {count} points."};
constexpr Text spoken_price_of_letter{"A hint costs a life."};
constexpr Text spoken_score{"Score {points}. Streak {wins}."};

// The board, for a screen reader.
constexpr Plural spoken_board{"{count} letter: {board}.", "{count} letters: {board}."};
constexpr Plural spoken_board_with_digits{"{count} letter and digits: {board}.",
                                          "{count} letters and digits: {board}."};
constexpr Plural spoken_lives{"{count} life.", "{count} lives."};
constexpr Text spoken_guesses{"{found} found. Right: {right}. Wrong: {wrong}."};
constexpr Text spelled{"Spelled: {board}."};
constexpr Text blank{"blank"}, space{"space"}, hyphen{"hyphen"}, apostrophe{"apostrophe"};
constexpr Text comma{"comma"}, dot{"dot"}, colon{"colon"}, semicolon{"semicolon"}, slash{"slash"};
constexpr Text exclamation_mark{"exclamation mark"}, question_mark{"question mark"};
constexpr Text quote{"quote"}, open_bracket{"open bracket"}, close_bracket{"close bracket"};

} // namespace hangman::messages
