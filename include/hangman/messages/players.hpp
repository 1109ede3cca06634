#pragma once

#include "hangman/messages/text.hpp"

namespace hangman::messages {

// Players.

constexpr auto player = Text("Player");
constexpr auto players = Text("Players");
constexpr auto who_is_playing = Text("Who is playing?");
/// {name} is what was typed in a menu of players.
constexpr auto no_such_name = Text("No name here starts with '{name}'.");
/// The name of a player who has not been given one.
constexpr auto unnamed_player = Text("Player {number}");
constexpr auto new_player = Text("New player");
constexpr auto rename_player = Text("Rename a player");
constexpr auto remove_player = Text("Remove a player");
constexpr auto bring_back_player = Text("Bring back a player");
constexpr auto ask_player_name = Text("Name of the new player:");
constexpr auto player_created = Text("Welcome, {player}! You are a new player here.");
constexpr auto player_renamed = Text("'{old}' is now '{new}'.");
/// Players is the menu's item.
constexpr auto player_removed =
    Text("'{player}' is removed, and kept in {folder}. You can bring them back under Players.");
constexpr auto player_brought_back = Text("'{player}' is back.");
constexpr auto bad_player_name =
    Text("a player's name has 1 to {most} characters, and no control character");
constexpr auto player_exists =
    Text("there is a player '{player}' already. Choose another name, or rename that player first");
constexpr auto no_such_player = Text("there is no player '{player}'. The players are: {names}");
constexpr auto first_player_stays =
    Text("'{player}' is the first player, who can be renamed but not removed");
constexpr auto cannot_change_players = Text("cannot change the players in {folder}: {reason}");

// A class.
constexpr auto add_players = Text("Add many players");
constexpr auto ask_player_names =
    Text("Paste names, or type them with commas (Enter for no more):");
/// {there} is how many of the names were players before.
constexpr auto players_added = Plural("{count} player added, {there} already there.",
                                      "{count} players added, {there} already there.");
/// The menu's item that gives every player the list, section, mode and theme in use.
constexpr auto share_settings = Text("Set for everyone");
constexpr auto settings_shared =
    Plural("{count} other player now has your list, section, mode and theme.",
           "{count} other players now have your list, section, mode and theme.");
/// List is the menu's item.
constexpr auto list_not_in_home =
    Text("{list} is not one of your lists, so the others can't be given it. Import it under List");
/// A setting: whether the other players are offered edits of lists.
constexpr auto others_editing = Text("Others may edit");
constexpr auto editing_is_off = Text("The other players' menus now hide the edits of lists.");
constexpr auto editing_is_on = Text("The other players can edit lists again.");

// Settings.

constexpr auto settings = Text("Settings");
constexpr auto lives_setting = Text("Lives");
/// A setting: whether e and é are different guesses.
constexpr auto strict_accents = Text("Strict accents");
constexpr auto animation = Text("Animation");
/// A setting: what a game shows, and what it asks for. Its values are the next two.
constexpr auto direction = Text("Direction");
constexpr auto clue_to_word = Text("clue to word");
constexpr auto word_to_clue = Text("word to clue");
/// A setting of practice. At most 20 characters.
constexpr auto new_words = Text("New words a day");
/// The value of a setting.
constexpr auto on = Text("on");
/// The value of a setting.
constexpr auto off = Text("off");
/// The value that leaves the theme to the list, or the language to the system.
constexpr auto automatic = Text("auto");
constexpr auto theme_of_list = Text("Whichever the list asks for");
/// Keep `name = value`'s equals sign.
constexpr auto not_a_setting =
    Text("{file}:{line}: skipped: a line is `name = value`, and the names are {names}");
constexpr auto bad_setting = Text("{file}:{line}: skipped: {name} takes {values}; not '{value}'");
constexpr auto saved_list_is_gone = Text("Your list '{list}' is gone. Choose another in the menu.");

// A player's files.

constexpr auto cannot_read_file = Text("cannot read {file}: {reason}. The game goes on without it");
constexpr auto cannot_save_file = Text("cannot save {file}: {reason}");
constexpr auto file_is_damaged = Text("{file} is damaged. The game goes on with what it can read");
constexpr auto file_is_later =
    Text("{file} is from a newer version of hangman, so this one neither uses nor changes it");
constexpr auto file_set_aside = Text("{file} was damaged. It is kept as {backup}");

} // namespace hangman::messages
