#pragma once

#include "hangman/messages/text.hpp"

namespace hangman::messages {

// What an edit did.

/// Here and below, {list} is a file's name. A command in backquotes stays as it is, but for its
/// words in capitals.
constexpr auto created = Text("Created a new list, {list}");
/// In the texts that report an edit, {list} may also be "section 'Week 1' of words.txt".
constexpr auto already_there = Text("'{word}' is already in {list}");
constexpr auto added = Text("Added '{word}' to {list}");
constexpr auto added_with_clue = Text("Added '{word}' (clue: {clue}) to {list}");
constexpr auto clue_added = Text("Changed '{word}' to '{word}' (clue: {clue}) in {list}");
constexpr auto clue_changed =
    Text("Changed '{word}' (clue: {old}) to '{word}' (clue: {clue}) in {list}");
constexpr auto clue_removed = Text("Changed '{word}' (clue: {old}) to have no clue in {list}");
constexpr auto kept_clue = Text("'{word}' is already in {list}, and keeps its clue: {old}");
constexpr auto clues_differ = Plural(
    "{count} clue differs from the list's, which was kept. `hangman import --update` replaces it",
    "{count} clues differ from the list's, which were kept. `hangman import --update` replaces "
    "them");
constexpr auto repeats_differ =
    Plural("{count} clue was left out, as another row gives its word a different one",
           "{count} clues were left out, as other rows give their words different ones");
constexpr auto clues_filled =
    Plural("{count} missing clue filled in", "{count} missing clues filled in");
constexpr auto clues_replaced = Plural("{count} clue replaced", "{count} clues replaced");
constexpr auto respelled = Text("Changed '{old}' to '{word}' in {list}");
constexpr auto would_duplicate =
    Text("'{word}' is already in {list}, so '{old}' was not changed. Remove it instead");
constexpr auto removed = Text("Removed '{word}' from {list}");
constexpr auto removed_with_clue = Text("Removed '{word}' (clue: {clue}) from {list}");

// Why a line or an entry is refused. Each is a {reason}.

/// This and the next six are a {reason}. "It" is a line, a word or a secret.
constexpr auto bad_bytes = Text("it has bytes that are not valid text in this encoding");
constexpr auto control_character = Text("it has a control character");
constexpr auto nothing_to_guess = Text("it has no letter or digit to guess");
constexpr auto entry_too_long = Text("it is longer than 200 characters");
constexpr auto clue_too_long = Text("it has a clue of more than 500 characters");
constexpr auto reads_as_comment = Text("it has a # that would start a comment");
constexpr auto holds_separator = Text("it has a | or a tab, which would start a clue");

// Reading a list.

constexpr auto reading = Text("Reading {list}");
constexpr auto cannot_read = Text("cannot read {list}: {reason}");
constexpr auto is_folder = Text("{list} is a directory; name a file of words in it");
constexpr auto too_large = Text("{list} is too large: a list has at most {size} MiB. Split it up");
constexpr auto too_large_for_memory = Text("{list} is too large for the free memory");
/// {format} is as "a PDF", and {advice} is a sentence.
constexpr auto not_text = Text("{list} is {format}, not plain text. {advice}");
constexpr auto not_utf8 = Text("line {line} of {list} is not UTF-8 text.");
/// {offers} is a line for each encoding, with some words as that would give them.
constexpr auto name_encoding =
    Text("Add the option whose words look right:{offers}\n`hangman -w LIST check --fix` with that "
         "option converts a list for good");
/// It stands for the encoding UTF-8, which would skip the lines that are not valid in it.
constexpr auto without_bad_lines = Text("without the bad lines");
constexpr auto converted = Text("{list} is now UTF-8. The file as it was is in {file}");
constexpr auto line_skipped = Text("{list}:{line}: skipped: {reason}");
constexpr auto more_lines_skipped =
    Plural("{list}: {count} more line skipped; `hangman -w LIST check` shows them all",
           "{list}: {count} more lines skipped; `hangman -w LIST check` shows them all");
/// {format} is as "a table (CSV or TSV)".
constexpr auto looks_like_format =
    Text("{list} looks like {format}, but is read as one entry a line. "
         "`hangman -w NEW import FILE` makes a list of it");
constexpr auto looks_like_junk = Text(
    "many entries of {list} look like {junk}, as '{word}' does. `hangman check` lists them, and "
    "`hangman -w NEW import FILE` may read the file better");
/// This and the next three are the {junk} of "many entries look like".
constexpr auto garbled_text = Text("garbled text");
constexpr auto markup = Text("junk", "markup");
constexpr auto code = Text("junk", "code");
constexpr auto meaning_attached = Text("a word with its meaning attached");
/// {reason} is a sentence.
constexpr auto using_built_in = Text("{reason}. Using the built-in copy");
constexpr auto no_such_list =
    Text("no such list: {list}\nLists that exist: {names}\nTo start a new list, add a word to it.");
constexpr auto no_entry = Text("{list} has no playable entry. Add a word, or choose another list.");
/// It follows the text above.
constexpr auto refill_built_in = Text("Or delete the file, to get the built-in list back.");
constexpr auto all_skipped =
    Text("{list} has no playable entry: every line was skipped. Is it a word list?");

// Editing a list.

constexpr auto editing = Text("Editing {list}");
constexpr auto cannot_splice =
    Text("cannot edit {list} line by line in {encoding}; `hangman -w LIST "
         "check --fix` converts it to UTF-8");
constexpr auto cannot_encode =
    Text("{list} is in {encoding}, which cannot hold '{word}'; `hangman -w LIST check "
         "--fix` converts it to UTF-8");
constexpr auto would_be_too_large = Text("{list} would grow past {size} MiB; start another list");
constexpr auto cannot_add = Text("cannot add '{word}': {reason}. Nothing was added");
constexpr auto give_clue = Text("Give a clue with --clue");
constexpr auto cannot_change = Text("cannot change it to '{word}': {reason}. Nothing was changed");
constexpr auto absent = Text("'{word}' is not in {list}.");
constexpr auto absent_but_near = Text("'{word}' is not in {list}; did you mean '{near}'?");
/// It follows "'cat' is not in words.txt."
constexpr auto more_absent = Text("Nor are {number} more.");
constexpr auto not_changed = Text("Nothing was changed");
constexpr auto cannot_edit_format =
    Text("cannot edit {list}: its name says that it is {format}, which is "
         "only read. `hangman -w NEW import FILE` makes a list to edit");
constexpr auto cannot_edit_pipe =
    Text("cannot edit {list}: it is a pipe or a device; save it as a file first");
constexpr auto cannot_write = Text("cannot write {list}: {reason}");
/// This and the next five are the {reason} of "cannot write". "It" is the file.
constexpr auto not_regular = Text("it is not a regular file; save it as one first");
constexpr auto read_only = Text("it is read-only; make it writable (chmod u+w), or edit a copy");
constexpr auto hard_linked =
    Text("it has other hard links, which would keep the old words; use symbolic "
         "links, or `hangman -w LIST edit`");
constexpr auto other_owner =
    Text("its owner or group could not be kept; ask its owner, or use `hangman -w LIST edit`");
constexpr auto other_mode = Text("its permissions could not be kept; use `hangman -w LIST edit`");
constexpr auto keeps_changing =
    Text("another program keeps changing it; try again when that is done");

// What an import did. {count} is the rows that it skipped.

constexpr auto would_create = Text("Would create a new list, {list}");
constexpr auto imported = Plural("{list}: {added} added, {there} already there, {refused} refused, "
                                 "{count} title or header row skipped",
                                 "{list}: {added} added, {there} already there, {refused} refused, "
                                 "{count} title or header rows skipped");
constexpr auto would_import = Plural(
    "{list}: {added} added, {there} already there, {refused} refused, {count} title or header row "
    "skipped (a dry run: nothing was written)",
    "{list}: {added} added, {there} already there, {refused} refused, {count} title or header rows "
    "skipped (a dry run: nothing was written)");

// Sections.

constexpr auto new_sections =
    Plural("{count} new section: {names}", "{count} new sections: {names}");
constexpr auto unknown_theme =
    Text("the list asks for the theme '{theme}', which is not one of {names}");
/// It is the {list} of the texts that report an edit, so it must fit after each of their
/// prepositions.
constexpr auto section_of_list = Text("section '{section}' of {list}");
constexpr auto no_such_section =
    Text("{list} has no section '{section}'\nSections that exist: {names}");
constexpr auto no_sections =
    Text("{list} has no section '{section}', nor any other. A line such as `## Week 1` starts one");
constexpr auto empty_sections = Text("{list} has no entry in the chosen sections");
constexpr auto bad_section_name =
    Text("'{section}' can't name a section: it needs a letter or digit, and "
         "at most 200 characters on one line. Nothing was changed");
constexpr auto joined_last_section =
    Text("The entries that name no section are in the last one, '{section}'");
constexpr auto section_created = Text("Created a new section, '{section}'");
constexpr auto moved = Text("Moved '{word}' to {list}");
/// {names} are the sections, in quotes.
constexpr auto in_several_sections =
    Text("'{word}' is in several sections: {names}. Say which is meant, as with --from NAME. "
         "Nothing was changed");
constexpr auto target_has_other =
    Text("section '{section}' would have '{word}' twice, with another clue or comment. Remove one "
         "of the two first. Nothing was changed");
constexpr auto sorted =
    Plural("Sorted {list}: {count} entry moved", "Sorted {list}: {count} entries moved");
constexpr auto in_order = Text("Nothing in {list} was out of order");
constexpr auto section_renamed = Text("Renamed the section '{old}' to '{new}' in {list}");
constexpr auto section_taken =
    Text("{list} already has a section '{section}'. Choose another name, or move the words there");
constexpr auto section_deleted =
    Plural("Deleted the section '{section}' of {list}, with {count} entry",
           "Deleted the section '{section}' of {list}, with {count} entries");

// Undo.

constexpr auto undo_by_command = Text("`hangman undo` takes this back.");
constexpr auto undo_by_command_on_list = Text("`hangman undo` with the same -w takes this back.");
constexpr auto undo_in_menu = Text("Undo takes this back.");
constexpr auto undid_add = Text("Took back the adding of '{word}' to {list}");
constexpr auto undid_remove = Text("Put '{word}' back in {list}");
constexpr auto undid_change = Text("Took back the change to '{word}' in {list}");
constexpr auto undid_adds = Plural("Took back the adding of {count} entry to {list}",
                                   "Took back the adding of {count} entries to {list}");
constexpr auto undid_removes = Plural("Put {count} entry back in {list}, starting with '{word}'",
                                      "Put {count} entries back in {list}, starting with '{word}'");
constexpr auto undid_changes = Plural("Took back the change to {count} entry of {list}",
                                      "Took back the changes to {count} entries of {list}");
constexpr auto undid_import = Plural("Took back the import of {count} entry into {list}",
                                     "Took back the import of {count} entries into {list}");
constexpr auto undid_move = Plural("Took back the move of {count} entry to {list}",
                                   "Took back the move of {count} entries to {list}");
constexpr auto undid_sort = Text("Took back the sorting of {list}");
constexpr auto undid_section_deletion = Text("Put the section '{section}' back in {list}");
constexpr auto undid_fix = Text("Took back what `check --fix` did to {list}");
constexpr auto undid_create = Text("Took back the making of {list}");
constexpr auto list_is_gone = Text("That edit had made the list, so the list is gone too.");
constexpr auto undid_delete = Text("Brought {list} back");
constexpr auto no_edit_to_undo = Text("there is no edit of {list} to undo");
constexpr auto undo_unsaved =
    Text("{list} was not changed, since the record for undo can't be saved in {folder}: {reason}. "
         "Make room there, or make it writable");
constexpr auto edit_is_gone = Text("the last edit is no longer in {list}, so nothing was changed. "
                                   "Undo again to take back the edit before it");
constexpr auto undo_damaged =
    Text("cannot undo: {file} is damaged, or from a newer version. Nothing was changed");
constexpr auto changed_by_hand = Text(
    "cannot undo: {list} has been changed by hand since hangman's last edit. Nothing was changed.");
constexpr auto removed_lines =
    Text("That edit removed these lines, which you can put back yourself:");
constexpr auto removed_nothing = Text("That edit removed nothing.");
constexpr auto more_removed_in = Text("The rest are in {file}");
constexpr auto deleted_list_is_in = Text("The list that was deleted is in {file}");
constexpr auto backup_is_gone = Text("cannot undo: the list's backup, {file}, is gone");

// Whole lists.

constexpr auto renamed = Text("Renamed the list '{old}' to '{new}'");
constexpr auto deleted = Text("Deleted the list '{list}'. Its words are kept in {file}");
constexpr auto undelete_by_command = Text("`hangman -w {list} undo` brings it back.");
constexpr auto name_taken = Text("there is already a list called '{list}'; choose another name");
constexpr auto bad_list_name =
    Text("'{list}' can't name a list: a name has no /, does not start with a "
         "dot, and has no control character");
constexpr auto only_built_in = Text("'{list}' is built in, and you have no copy of your own");
constexpr auto built_in_remains = Text("'{list}' is now the built-in list again.");
constexpr auto copy_out_of_date =
    Text("Your copy of '{list}' is unedited and out of date. `hangman lists "
         "--delete {list}` renews it.");
constexpr auto undo_not_moved =
    Text("the list is renamed, but its earlier edits can't be undone: {reason}");
constexpr auto joined_built_in =
    Text("'{list}' is a built-in list, so these words join its own. For a "
         "list of yours alone, use a new name, such as my-{list}");
constexpr auto taken_for_path = Text(
    "'{name}' has a dot, so it was taken for a file in this folder, which `hangman lists` won't "
    "show. To keep a list of that name with your others, start it with -w '{path}'");

} // namespace hangman::messages
