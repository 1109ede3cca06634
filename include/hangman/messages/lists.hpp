#pragma once

#include "hangman/messages/text.hpp"

namespace hangman::messages {

// What an edit did.
constexpr Text created{"Created a new list, {list}"},
    already_there{"'{word}' is already in {list}"};
constexpr Text added{"Added '{word}' to {list}"};
constexpr Text added_with_clue{"Added '{word}' (clue: {clue}) to {list}"};
constexpr Text clue_added{"Changed '{word}' to '{word}' (clue: {clue}) in {list}"};
constexpr Text clue_changed{"Changed '{word}' (clue: {old}) to '{word}' (clue: {clue}) in {list}"};
constexpr Text clue_removed{"Changed '{word}' (clue: {old}) to have no clue in {list}"};
constexpr Text kept_clue{"'{word}' is already in {list}, and keeps its clue: {old}"};
constexpr Plural clues_differ{
    "{count} clue differs from the list's, which was kept. `hangman import --update` replaces it",
    "{count} clues differ from the list's, which were kept. `hangman import --update` replaces "
    "them"};
constexpr Plural clues_filled{"{count} missing clue filled in", "{count} missing clues filled in"};
constexpr Plural clues_replaced{"{count} clue replaced", "{count} clues replaced"};
constexpr Text respelled{"Changed '{old}' to '{word}' in {list}"};
constexpr Text would_duplicate{
    "'{word}' is already in {list}, so '{old}' was not changed. Remove it instead"};
constexpr Text removed{"Removed '{word}' from {list}"};
constexpr Text removed_with_clue{"Removed '{word}' (clue: {clue}) from {list}"};

// Why a line or an entry is refused. Each is a {reason}.
constexpr Text bad_bytes{"it has bytes that are not valid text in this encoding"};
constexpr Text control_character{"it has a control character"};
constexpr Text nothing_to_guess{"it has no letter or digit to guess"};
constexpr Text entry_too_long{"it is longer than 200 characters"};
constexpr Text clue_too_long{"it has a clue of more than 500 characters"};
constexpr Text reads_as_comment{"it has a # that would start a comment"};
constexpr Text holds_separator{"it has a | or a tab, which would start a clue"};

// Reading a list.
constexpr Text reading{"Reading {list}"}, cannot_read{"cannot read {list}: {reason}"};
constexpr Text is_folder{"{list} is a directory; name a file of words in it"};
constexpr Text too_large{"{list} is too large: a list has at most {size} MiB. Split it up"};
constexpr Text too_large_for_memory{"{list} is too large for the free memory"};
constexpr Text not_text{"{list} is {format}, not plain text. {advice}"};
constexpr Text encoding_guessed{"{list} is not UTF-8, so it was read as {encoding}. If its letters "
                                "look wrong, name its encoding, as in --encoding windows-1251"};
constexpr Text line_skipped{"{list}:{line}: skipped: {reason}"};
constexpr Plural more_lines_skipped{
    "{list}: {count} more line skipped; `hangman -w LIST check` shows them all",
    "{list}: {count} more lines skipped; `hangman -w LIST check` shows them all"};
constexpr Text looks_like_format{"{list} looks like {format}, but is read as one entry a line. "
                                 "`hangman -w NEW import FILE` makes a list of it"};
constexpr Text looks_like_junk{
    "many entries of {list} look like {junk}, as '{word}' does. `hangman check` lists them, and "
    "`hangman -w NEW import FILE` may read the file better"};
constexpr Text garbled_text{"garbled text"};
constexpr Text markup{"markup"};
constexpr Text code{"code"};
constexpr Text meaning_attached{"a word with its meaning attached"};
constexpr Text using_built_in{"{reason}. Using the built-in copy"};
constexpr Text no_such_list{"no such list: {list}\nLists that exist: {names}"};
constexpr Text no_entry{"{list} has no playable entry"};
constexpr Text all_skipped{
    "{list} has no playable entry: every line was skipped. Is it a word list?"};

// Editing a list.
constexpr Text editing{"Editing {list}"};
constexpr Text cannot_splice{"cannot edit {list} line by line in {encoding}; `hangman -w LIST "
                             "check --fix` converts it to UTF-8"};
constexpr Text cannot_encode{
    "{list} is in {encoding}, which cannot hold '{word}'; `hangman -w LIST check "
    "--fix` converts it to UTF-8"};
constexpr Text would_be_too_large{"{list} would grow past {size} MiB; start another list"};
constexpr Text would_change_encoding{"after this edit {list} would no longer read as {encoding}; "
                                     "mend it with `hangman -w LIST edit`, or "
                                     "name its encoding with --encoding"};
constexpr Text cannot_add{"cannot add '{word}': {reason}. Nothing was added"};
constexpr Text cannot_change{"cannot change it to '{word}': {reason}. Nothing was changed"};
constexpr Text absent{"'{word}' is not in {list}."};
constexpr Text absent_but_near{"'{word}' is not in {list}; did you mean '{near}'?"};
constexpr Text more_absent{"Nor are {number} more."}, not_changed{"Nothing was changed"};
constexpr Text cannot_edit_format{"cannot edit {list}: its name says that it is {format}, which is "
                                  "only read. `hangman -w NEW import FILE` makes a list to edit"};
constexpr Text cannot_edit_pipe{
    "cannot edit {list}: it is a pipe or a device; save it as a file first"};
constexpr Text cannot_write{"cannot write {list}: {reason}"};
constexpr Text not_regular{"it is not a regular file; save it as one first"};
constexpr Text read_only{"it is read-only; make it writable (chmod u+w), or edit a copy"};
constexpr Text hard_linked{"it has other hard links, which would keep the old words; use symbolic "
                           "links, or `hangman -w LIST edit`"};
constexpr Text other_owner{
    "its owner or group could not be kept; ask its owner, or use `hangman -w LIST edit`"};
constexpr Text other_mode{"its permissions could not be kept; use `hangman -w LIST edit`"};
constexpr Text keeps_changing{"another program keeps changing it; try again when that is done"};

// What an import did. {count} is the rows that it skipped.
constexpr Text would_create{"Would create a new list, {list}"};
constexpr Plural imported{"{list}: {added} added, {there} already there, {refused} refused, "
                          "{count} title or header row skipped",
                          "{list}: {added} added, {there} already there, {refused} refused, "
                          "{count} title or header rows skipped"};
constexpr Plural would_import{
    "{list}: {added} added, {there} already there, {refused} refused, {count} title or header row "
    "skipped (a dry run: nothing was written)",
    "{list}: {added} added, {there} already there, {refused} refused, {count} title or header rows "
    "skipped (a dry run: nothing was written)"};

// Sections.
constexpr Plural new_sections{"{count} new section: {names}", "{count} new sections: {names}"};
constexpr Text unknown_theme{"the list asks for the theme '{theme}', which is not one of {names}"};
constexpr Text section_of_list{"section '{section}' of {list}"};
constexpr Text no_such_section{"{list} has no section '{section}'\nSections that exist: {names}"};
constexpr Text no_sections{
    "{list} has no section '{section}', nor any other. A line such as `## Week 1` starts one"};
constexpr Text empty_sections{"{list} has no entry in the chosen sections"};
constexpr Text bad_section_name{"'{section}' can't name a section: it needs a letter or digit, and "
                                "at most 200 characters on one line. Nothing was added"};
constexpr Text joined_last_section{
    "The entries that name no section are in the last one, '{section}'"};
constexpr Text section_created{"Created a new section, '{section}'"};

// Undo.
constexpr Text undo_by_command{"`hangman undo` takes this back."};
constexpr Text undo_by_command_on_list{"`hangman undo` with the same -w takes this back."};
constexpr Text undo_under_edit_words{"Undo, under Edit words, takes this back."};
constexpr Text undo_by_key{"Ctrl-R takes this back."};
constexpr Text undo_in_menu{"Undo takes this back."};
constexpr Text undid_add{"Took back the adding of '{word}' to {list}"};
constexpr Text undid_remove{"Put '{word}' back in {list}"};
constexpr Text undid_change{"Took back the change to '{word}' in {list}"};
constexpr Plural undid_adds{"Took back the adding of {count} entry to {list}",
                            "Took back the adding of {count} entries to {list}"};
constexpr Plural undid_removes{"Put {count} entry back in {list}, starting with '{word}'",
                               "Put {count} entries back in {list}, starting with '{word}'"};
constexpr Plural undid_changes{"Took back the change to {count} entry of {list}",
                               "Took back the changes to {count} entries of {list}"};
constexpr Plural undid_import{"Took back the import of {count} entry into {list}",
                              "Took back the import of {count} entries into {list}"};
constexpr Text undid_fix{"Took back what `check --fix` did to {list}"};
constexpr Text undid_create{"Took back the making of {list}"};
constexpr Text list_is_gone{"That edit had made the list, so the list is gone too."};
constexpr Text undid_delete{"Brought {list} back"};
constexpr Text no_edit_to_undo{"there is no edit of {list} to undo"};
constexpr Text undo_unsaved{
    "this edit can't be undone, as its record can't be saved in {folder}: {reason}"};
constexpr Text undo_damaged{
    "cannot undo: {file} is damaged, or from a newer version. Nothing was changed"};
constexpr Text changed_by_hand{
    "cannot undo: {list} has been changed by hand since hangman's last edit. Nothing was changed."};
constexpr Text removed_lines{"That edit removed these lines, which you can put back yourself:"};
constexpr Text removed_nothing{"That edit removed nothing."},
    more_removed_in{"The rest are in {file}"};
constexpr Text deleted_list_is_in{"The list that was deleted is in {file}"};
constexpr Text backup_is_gone{"cannot undo: the list's backup, {file}, is gone"};

// Whole lists.
constexpr Text renamed{"Renamed the list '{old}' to '{new}'"};
constexpr Text deleted{"Deleted the list '{list}'. Its words are kept in {file}"};
constexpr Text undelete_by_command{"`hangman -w {list} undo` brings it back."};
constexpr Text name_taken{"there is already a list called '{list}'; choose another name"};
constexpr Text bad_list_name{"'{list}' can't name a list: a name has no /, does not start with a "
                             "dot, and has no control character"};
constexpr Text only_built_in{"'{list}' is built in, and you have no copy of your own"};
constexpr Text built_in_remains{"'{list}' is now the built-in list again."};
constexpr Text copy_out_of_date{"Your copy of '{list}' is unedited and out of date. `hangman lists "
                                "--delete {list}` renews it."};
constexpr Text progress_not_moved{
    "the list is renamed, but its history and progress keep the old name: {reason}"};
constexpr Text joined_built_in{"'{list}' is a built-in list, so these words join its own. For a "
                               "list of yours alone, use a new name, such as my-{list}"};
constexpr Text taken_for_path{
    "'{name}' has a dot, so it was taken for a file in this folder, which `hangman lists` won't "
    "show. To keep a list of that name with your others, start it with -w '{path}'"};

// Each Remedy, for the command line and for the menu.
constexpr Text start_list_by_command{"`hangman add WORD` with the same -w starts a new one"};
constexpr Text start_list_in_menu{"Add a word to start it, or choose another list."};
constexpr Text add_entries_by_command{"Add some with `hangman add WORD` and the same -w"};
constexpr Text add_entries_in_menu{"Add a word, or choose another list."};
constexpr Text refill_by_command{
    "Add some with `hangman add WORD`, or delete the file to get the built-in list back"};
constexpr Text refill_in_menu{"Add a word, or delete the file to get the built-in list back."};
constexpr Text give_clue_by_command{"Give a clue with --clue"};
constexpr Text give_clue_in_menu{"Type the word alone: its clue is asked for next."};
constexpr Text drop_difficulty_by_command{"Leave out --difficulty"};
constexpr Text drop_difficulty_in_menu{"Set the difficulty to any, or choose another mode."};

} // namespace hangman::messages
