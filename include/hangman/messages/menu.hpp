#pragma once

#include "hangman/messages/text.hpp"

namespace hangman::messages {

// The menu's items.
constexpr Text home_title{"Hangman"}, new_game{"New game"}, exit{"Exit"}, back{"Back"};
constexpr Text play{"Play"}, daily{"Daily"}, survival{"Survival"};
constexpr Text view_words{"View words"}, add_word{"Add a word"}, remove_word{"Remove a word"};
constexpr Text difficulty{"Difficulty"}, stats{"Stats"}, list{"List"}, mode{"Mode"}, theme{"Theme"};
constexpr Text low_lengths{"up to 5 letters"}, medium_lengths{"6 to 8 letters"};
constexpr Text high_lengths{"9 letters or more"}, any_lengths{"words of every length"};
constexpr Text low_summary{"up to 5 letters, with a tip from the start"};
constexpr Text medium_summary{"6 to 8 letters, with no tip"},
    high_summary{"9 letters or more, with no tip"};
constexpr Text gallows_summary{"The classic"}, flowers_summary{"A flower for each life"};
constexpr Text snowman_summary{"He melts a little at each miss"};
constexpr Text out_of_date{"{entries} (out of date)"};
constexpr Text unreadable{"unreadable"}, result{"Result"};
constexpr Plural entries{"{count} entry", "{count} entries"};
constexpr Text ask_word_to_add{"Word or phrase to add:"}, ask_clue{"Its clue (Enter for none):"};
constexpr Text ask_word_to_remove{"Word or phrase to remove:"}, not_added{"Nothing was added."};

// Managing words and lists.
constexpr Text words{"Words"}, edit_words{"Edit words"}, add_words{"Add words"}, undo{"Undo"};
constexpr Text edit_this{"Edit '{word}'"}, delete_this{"Delete '{word}'"};
constexpr Text edit_a_word{"Edit a word"}, delete_a_word{"Delete a word"};
constexpr Text section{"Section"}, new_section{"New section"}, all_sections{"all"};
constexpr Text section_is_gone{"The list has no section '{section}', so all of it is in play."};
constexpr Text every_section{"Every section"};
constexpr Text ask_section_name{"Name of the new section, such as Week 1:"};
constexpr Text ask_word_for_section{"Word or phrase to add to {section} (Enter for no more):"};
constexpr Text ask_word_to_edit{"Word or phrase to edit:"}, not_edited{"Nothing was changed."};
constexpr Text ask_spelling{"Spelling:"}, ask_new_clue{"Clue for '{word}':"};
constexpr Text ask_new_clue_or_none{"Clue for '{word}' (- for none):"};
constexpr Text no_section_made{"A section starts with its first word, so none was made."};
constexpr Text ask_new_name{"New name for '{name}':"};
constexpr Text new_list{"New list"}, import_file{"Import a file"}, rename_list{"Rename a list"};
constexpr Text delete_list{"Delete a list"}, bring_back{"Bring back '{list}'"};
constexpr Text ask_list_name{"Name for the list:"}, ask_file{"File to import:"};
constexpr Text which_reading{"Which reading is right?"};
constexpr Text no_reading_chosen{"no reading was chosen"};
constexpr Text import_into{"Import into"}, into_new_list{"A new list"};
constexpr Text no_own_lists{"You have no list of your own yet."};
constexpr Text undelete_in_menu{"You can bring it back under List."};

// Prompts in line mode and for a screen reader.
constexpr Text yes_or_no{"[Y/n]"}, yes_or_no_spoken{"Yes or no:"};
constexpr Text bad_yes_or_no{"Type y for yes, or n for no."};
constexpr Text ask_choice{"Your choice (Enter for {number}):"};
constexpr Text bad_choice{"Type a number from 0 to {last}."};
constexpr Text how_to_change{"It is now: {text}\nPress Enter to keep that."};
constexpr Text press_enter{"Press Enter to go on."};
constexpr Plural list_size{"{list} has {count} entry.", "{list} has {count} entries."};
constexpr Plural matches{"{count} match.", "{count} matches."};
constexpr Text ask_more_or_search{"Enter for more, text to search for, or 0 to go back:"};
constexpr Text ask_search{"Text to search for, or Enter to go back:"};

// The full screen.
constexpr Text search{"Search:"}, rows_shown{"{first}-{last} of {total}"};
constexpr Text empty_list{"The list is empty. Press Enter to add to it."},
    no_match{"No entry matches."};
constexpr Text scroll_for_more{"Up/Down for more"};
constexpr Text searching{"searching"};
constexpr Text too_small{"Too small."}, enlarge{"Enlarge the window, or press Ctrl-C."};

// Its footer. The key's name ends at the colon.
constexpr Text key_pick{"Arrows, Space: pick"}, key_word{"Enter: word"}, key_help{"F1: help"};
constexpr Text key_guess{"Enter: guess"}, key_answer{"Enter: answer"}, key_now{"Enter: now"};
constexpr Text key_yes{"Enter: yes"}, key_no{"Esc: no"}, key_go_on{"Enter: go on"};
constexpr Text key_leave{"Esc: leave"}, key_cancel{"Esc: cancel"}, key_back{"Esc: back"};
constexpr Text key_move{"Up/Down: move"}, key_choose{"Enter: choose"}, key_exit{"Esc: exit"};
constexpr Text key_done{"Enter: done"}, key_go_back{"Enter: go back"};
constexpr Text key_scroll{"Up/Down: scroll"}, key_actions{"Enter: edit"},
    key_section{"Tab: section"};
constexpr Text key_add{"^N: add"}, key_delete{"Del: delete"}, key_undo{"^R: undo"};

} // namespace hangman::messages
