#pragma once

#include "hangman/messages/text.hpp"

namespace hangman::messages {

// Players.
constexpr Text player{"Player"}, players{"Players"}, who_is_playing{"Who is playing?"};
constexpr Text unnamed_player{"Player {number}"};
constexpr Text new_player{"New player"}, rename_player{"Rename a player"};
constexpr Text remove_player{"Remove a player"}, bring_back_player{"Bring back a player"};
constexpr Text ask_player_name{"Name of the new player:"};
constexpr Text player_created{"Welcome, {player}! You are a new player here."};
constexpr Text player_renamed{"'{old}' is now '{new}'."};
constexpr Text player_removed{
    "'{player}' is removed, and kept in {folder}. You can bring them back under Players."};
constexpr Text player_brought_back{"'{player}' is back."};
constexpr Text bad_player_name{
    "a player's name has 1 to {most} characters, and no control character"};
constexpr Text player_exists{
    "there is a player '{player}' already. Choose another name, or rename that player first"};
constexpr Text no_such_player{"there is no player '{player}'. The players are: {names}"};
constexpr Text first_player_stays{
    "'{player}' is the first player, who can be renamed but not removed"};
constexpr Text cannot_change_players{"cannot change the players in {folder}: {reason}"};

// Settings.
constexpr Text settings{"Settings"}, lives_setting{"Lives"}, strict_accents{"Strict accents"};
constexpr Text animation{"Animation"}, on{"on"}, off{"off"};
constexpr Text turned_on{"{setting}: on."}, turned_off{"{setting}: off."};
constexpr Plural lives_count{"{count} life", "{count} lives"};
constexpr Text theme_of_list{"auto"}, theme_of_list_summary{"Whichever the list asks for"};
constexpr Text not_a_setting{
    "{file}:{line}: skipped: a line is `name = value`, and the names are {names}"};
constexpr Text bad_setting{"{file}:{line}: skipped: {name} takes {values}; not '{value}'"};
constexpr Text any_list_name{"the name of a list that `hangman lists` shows"};

// A player's files.
constexpr Text cannot_read_file{"cannot read {file}: {reason}. The game goes on without it"};
constexpr Text cannot_save_file{"cannot save {file}: {reason}"};
constexpr Text file_set_aside{"{file} is damaged, or from a newer version. It is kept as {backup}"};

} // namespace hangman::messages
