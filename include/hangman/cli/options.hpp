#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hangman::cli {

struct GivenSetting {
    std::string value;
    std::string source; ///< The flag or the variable.
};

/// What was typed on the command line. Each member stands for the option of its name.
struct Options {
    std::vector<std::string> operands, sections, players;
    std::optional<std::string> words, encoding, colour;
    /// The options that stand for settings, by the settings' keys.
    std::map<std::string_view, GivenSetting> settings;
    bool verbose = false, quiet = false, plain = false, screen_reader = false, json = false;

    // Those of `play`, some of which `solve` has too.
    std::optional<std::uint64_t> rounds, seed;
    bool no_history = false;

    // Those of the commands that show and edit lists.
    bool clues = false, csv = false, count = false, path = false, names = false, fix = false,
         dry_run = false;
    bool no_clue = false, sort = false, list_sections = false, update = false, no_sections = false,
         if_present = false;
    std::vector<std::string> rename;
    std::optional<std::string> replace, to_delete, from;
    std::optional<std::string> clue, format, column, clue_column, section_column, separator;
    std::optional<std::uint64_t> skip;

    // Those of `stats` and `solve`.
    bool history = false, reset = false, all = false, thorough = false, evil = false,
         all_players = false, undo = false, progress = false, forget = false;
    std::vector<std::string> merge;
    std::optional<std::string> wrong, against, list, since, by;
};

} // namespace hangman::cli
