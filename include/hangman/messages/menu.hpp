#pragma once

#include "hangman/messages/text.hpp"

namespace hangman::messages {

// The menu's items.

/// The name of the game, as one word. It is drawn in tiles. At most 10 characters.
constexpr auto home_title = Text("Hangman");
/// The menu's item that ends the program.
constexpr auto exit = Text("Exit");
/// The menu's item that goes back.
constexpr auto back = Text("Back");
/// A verb: the menu's item that starts a game.
constexpr auto play = Text("menu", "Play");
/// This and the next ones are items of the menu. Keep each short.
constexpr auto practice = Text("menu", "Practice");
/// The words that are to be practised today.
constexpr auto words_due = Plural("{count} word due", "{count} words due");
constexpr auto daily_word = Text("Daily word");
constexpr auto more_games = Text("More games");
constexpr auto results = Text("Results");
constexpr auto summary = Text("Summary");
constexpr auto remove_word = Text("Remove a word");
constexpr auto difficulty = Text("Difficulty");
constexpr auto stats = Text("Stats");
/// A list of words.
constexpr auto list = Text("List");
constexpr auto mode = Text("Mode");
/// The picture that counts the misses.
constexpr auto theme = Text("Theme");
constexpr auto low = Text("difficulty", "low");
constexpr auto medium = Text("difficulty", "medium");
constexpr auto high = Text("difficulty", "high");
constexpr auto any_difficulty = Text("difficulty", "any");
constexpr auto low_lengths = Text("up to 5 letters");
constexpr auto medium_lengths = Text("6 to 8 letters");
constexpr auto high_lengths = Text("9 letters or more");
constexpr auto any_lengths = Text("words of every length");
constexpr auto low_summary = Text("up to 5 letters, with a tip from the start");
constexpr auto medium_summary = Text("6 to 8 letters, with no tip");
constexpr auto high_summary = Text("9 letters or more, with no tip");
/// {entries} is as "120 entries". The list has a newer version.
constexpr auto out_of_date = Text("{entries} (out of date)");
/// It stands for a list's size, if its file can't be read.
constexpr auto unreadable = Text("unreadable");
constexpr auto result = Text("Result");
/// An entry is a word or phrase of a list.
constexpr auto entries = Plural("{count} entry", "{count} entries");
constexpr auto ask_word_to_add = Text("Word or phrase to add (Enter for no more):");
constexpr auto ask_clue = Text("Its clue (Enter for none):");
constexpr auto ask_word_to_remove = Text("Word or phrase to remove:");
constexpr auto not_added = Text("Nothing was added.");

// Languages.

/// The menu's item. Add " (Language)", so that someone who can't read yours finds the way back.
/// At most 20 characters.
constexpr auto language = Text("Language");
/// The title above a choice of two lists: that of your language, and the one in use.
constexpr auto which_list = Text("Play with which list?");
/// It shows while the list is the English one.
constexpr auto own_list_hint = Text("For words in your language, press L and choose it.");

// Managing words and lists.

constexpr auto words = Text("Words");
constexpr auto add_words = Text("Add words");
/// A verb: the menu's item.
constexpr auto undo = Text("Undo");
constexpr auto edit_this = Text("Edit '{word}'");
constexpr auto remove_this = Text("Remove '{word}'");
constexpr auto show_more = Text("Show more");
/// A verb: the menu's item.
constexpr auto search_words = Text("Search");
constexpr auto edit_a_word = Text("Edit a word");
constexpr auto section = Text("Section");
constexpr auto new_section = Text("New section");
constexpr auto move_a_word = Text("Move a word");
constexpr auto move_this = Text("Move '{word}'");
/// It is offered after a search.
constexpr auto move_found =
    Plural("Move the {count} entry found", "Move all {count} entries found");
constexpr auto ask_word_to_move = Text("Word or phrase to move:");
/// The title above a choice of sections.
constexpr auto move_where = Text("Move to which section?");
constexpr auto rename_section = Text("Rename a section");
constexpr auto delete_section = Text("Delete a section");
/// A verb: the menu's item that puts the words in alphabetical order.
constexpr auto sort_words = Text("Sort");
constexpr auto has_no_sections = Text("This list has no sections.");
/// All of the sections.
constexpr auto all_sections = Text("sections", "all");
constexpr auto section_is_gone =
    Text("The list has no section '{section}', so all of it is in play.");
constexpr auto every_section = Text("Every section");
constexpr auto ask_section_name = Text("Name of the new section, such as Week 1:");
constexpr auto ask_word_for_section =
    Text("Word or phrase to add to {section} (Enter for no more):");
constexpr auto ask_word_to_edit = Text("Word or phrase to edit:");
constexpr auto not_edited = Text("Nothing was changed.");
constexpr auto ask_spelling = Text("Spelling:");
constexpr auto ask_new_clue = Text("Clue for '{word}':");
constexpr auto no_section_made = Text("A section starts with its first word, so none was made.");
constexpr auto ask_new_name = Text("New name for '{name}':");
constexpr auto new_list = Text("New list");
constexpr auto import_file = Text("Import a file");
constexpr auto rename_list = Text("Rename a list");
constexpr auto delete_list = Text("Delete a list");
constexpr auto bring_back = Text("Bring back '{list}'");
constexpr auto ask_list_name = Text("Name for the list:");
constexpr auto ask_file = Text("File to import:");
/// The menu's item that saves the list as a file.
constexpr auto save_copy = Text("Save a copy");
constexpr auto ask_where_to_save = Text("Save it as:");
constexpr auto no_such_folder = Text("there is no folder {folder}, so nothing was saved");
constexpr auto file_is_there = Text("{file} is there already.");
constexpr auto pasted_text = Text("the pasted text");
constexpr auto paste_too_long =
    Text("That is too much to paste. Save it in a file, and import that.");
constexpr auto list_has_changed = Text("The list was changed elsewhere. This is how it is now.");
constexpr auto edit_is_earlier =
    Text("The last edit is from before you opened Words, and there is no redo.");
constexpr auto ask_undo = Text("Take it back?");
constexpr auto keep_edit = Text("Keep the edit");
constexpr auto ask_replace = Text("Replace the file?");
constexpr auto keep_file = Text("Keep the old file");
constexpr auto replace_file = Text("Replace it");
constexpr auto not_saved = Text("Nothing was saved.");
constexpr auto saved_in = Text("Saved in {file}");
/// A file to import can be read in several ways.
constexpr auto which_reading = Text("Which reading is right?");
constexpr auto several_readings = Text("{list} can be read in more than one way.");
constexpr auto mostly_refused = Text("{list} may be misread: most of its rows give no entry.");
constexpr auto misread_as_junk =
    Text("{list} may be misread: many entries look like {junk}, as '{word}' does.");
constexpr auto misread_as_prose =
    Text("{list} may be misread: many entries look like clues or notes, as '{word}' does.");
constexpr auto say_how_to_read = Text("Say how to read it:");
/// A reading's label is some of this and the next five, with commas between them.
constexpr auto read_as = Text("Read as: {format}");
constexpr auto split_at = Text("split at '{sign}'");
constexpr auto from_line = Text("from line {line}");
constexpr auto words_in_column = Text("words in column {column}");
constexpr auto words_in_every_column = Text("words in every column");
constexpr auto clues_in_column = Text("clues in column {column}");
constexpr auto pick_columns = Text("See the table, and pick its columns");
constexpr auto which_column_is_what = Text("Which column is what?");
constexpr auto words_column = Text("Column of words");
constexpr auto clues_column = Text("Column of clues");
constexpr auto sections_column = Text("Column of sections");
constexpr auto header_row = Text("Header row");
constexpr auto split_otherwise = Text("Way to split the lines");
constexpr auto every_column = Text("every column");
/// No column has this use, or no row is the header.
constexpr auto no_column = Text("column", "none");
constexpr auto read_it_so = Text("Read it like this");
constexpr auto no_reading_chosen = Text("no reading was chosen");
/// The title above some words of a file, as each encoding would give them.
constexpr auto which_encoding = Text("Which words look right?");
constexpr auto why_convert =
    Text("Once the list is UTF-8, you won't be asked again. A backup is kept.");
constexpr auto ask_convert = Text("Convert the list?");
constexpr auto convert = Text("Convert it");
constexpr auto do_not_convert = Text("Leave it as it is");
/// The title above a choice of lists.
constexpr auto import_into = Text("Import into");
constexpr auto into_new_list = Text("A new list");
constexpr auto no_own_lists = Text("You have no list of your own yet.");
/// List is the menu's item.
constexpr auto undelete_in_menu =
    Text("You can bring it back under List, or later with `hangman -w {list} undo`.");

// Prompts in line mode and for a screen reader.

/// It follows a question. The capital is what Enter stands for. Use the letters that you gave under
/// the context "typed".
constexpr auto yes_or_no = Text("[Y/n]");
/// It follows a question, for a screen reader.
constexpr auto yes_or_no_spoken = Text("Yes or no:");
/// Use the letters that you gave under the context "typed".
constexpr auto bad_yes_or_no = Text("Type y for yes, or n for no.");
constexpr auto ask_choice = Text("Your choice (Enter for {number}):");
constexpr auto ask_number = Text("Type 1 to {last}, or 0 for none:");
constexpr auto bad_choice = Text("Type a number from 0 to {last}.");
constexpr auto how_to_change =
    Text("It is now: {text}\nPress Enter to keep that, or type - for none.");
/// At most 40 characters.
constexpr auto press_enter = Text("Press Enter to go on.");

// The full screen.

/// A field to type in follows it. At most 12 characters.
constexpr auto search = Text("Search:");
/// The rows that are on the screen, in the title bar. At most 14 characters.
constexpr auto rows_shown = Text("{first}-{last} of {total}");
constexpr auto empty_list = Text("The list is empty. Press Enter to add to it.");
constexpr auto no_match = Text("No entry matches.");
/// Up and Down are the arrow keys. At most 24 characters.
constexpr auto scroll_for_more = Text("Up/Down for more");
constexpr auto searching = Text("searching");
/// The window is.
constexpr auto too_small = Text("Too small.");
constexpr auto enlarge = Text("Enlarge the window, or press Ctrl-C.");

// Its footer. The key's name ends at the colon.

/// This and the next ones are in the footer: a key, a colon with no space before it, and what the
/// key does. Keep each very short. At most 26 characters.
constexpr auto key_pick = Text("Arrows, Space: pick");
/// In the footer. Type a whole word. At most 20 characters.
constexpr auto key_word = Text("Enter: word");
/// In the footer. At most 18 characters.
constexpr auto key_help = Text("F1: help");
/// In the footer. At most 18 characters.
constexpr auto key_guess = Text("Enter: guess");
/// In the footer. At most 18 characters.
constexpr auto key_answer = Text("Enter: answer");
/// In the footer. Go on to the next word now. At most 20 characters.
constexpr auto key_now = Text("Enter: now");
/// In the footer. At most 18 characters.
constexpr auto key_yes = Text("Enter: yes");
/// In the footer. At most 14 characters.
constexpr auto key_no = Text("Esc: no");
/// In the footer. At most 18 characters.
constexpr auto key_go_on = Text("Enter: go on");
/// In the footer. Go on by guessing letters. At most 16 characters.
constexpr auto key_letters = Text("Esc: letters");
/// In the footer. Keep "+:". At most 24 characters.
constexpr auto key_overrule = Text("+: I was right");
/// In the footer. Leave the round. At most 12 characters.
constexpr auto key_leave = Text("Esc: leave");
/// In the footer. At most 16 characters.
constexpr auto key_cancel = Text("Esc: cancel");
/// In the footer. At most 14 characters.
constexpr auto key_back = Text("Esc: back");
/// In the footer. At most 22 characters.
constexpr auto key_move = Text("Up/Down: move");
/// In the footer. At most 18 characters.
constexpr auto key_choose = Text("Enter: choose");
/// In the footer. At most 14 characters.
constexpr auto key_exit = Text("Esc: exit");
/// In the footer. At most 18 characters.
constexpr auto key_done = Text("Enter: done");
/// In the footer. At most 18 characters.
constexpr auto key_go_back = Text("Enter: go back");
/// In the footer. At most 22 characters.
constexpr auto key_scroll = Text("Up/Down: scroll");
/// In the footer. At most 18 characters.
constexpr auto key_actions = Text("Enter: edit");
/// In the footer. At most 18 characters.
constexpr auto key_section = Text("Tab: section");
/// In the footer. ^N is Ctrl-N. Keep it. At most 16 characters.
constexpr auto key_add = Text("^N: add");
/// In the footer. At most 18 characters.
constexpr auto key_remove = Text("Del: remove");
/// In the footer. Keep the L, and add " (Language)". At most 24 characters.
constexpr auto key_language = Text("L: Language");
/// In the footer. ^R is Ctrl-R. Keep it. At most 16 characters.
constexpr auto key_undo = Text("^R: undo");

} // namespace hangman::messages
