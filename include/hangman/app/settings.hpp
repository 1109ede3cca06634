#pragma once

#include "hangman/app/config.hpp"
#include "hangman/app/frontend.hpp"
#include "hangman/profile/settings_file.hpp"

#include <span>

// Saved settings are for a person at a terminal. In a pipe they are neither read nor written, so
// that a script does the same for everyone.
namespace hangman::app {

/// `play` takes only a few of the saved settings, and the menu takes them all.
enum class SettingsUse : std::uint8_t { play, menu };

/// A part of a Config that a player can save. The file, the flags and the Settings page all go
/// through its row of `settings()`.
struct Setting {
    struct Value {
        std::string name; ///< As it is written in the file.
        MenuItem item;
    };
    using Values = std::vector<Value>;

    std::string_view key;
    messages::Text label; ///< It is empty if the Settings page does not have the setting.
    SettingsUse use;
    /// Is null if any text will do.
    Values (*values)(const Config&);
    std::string (*get)(const Config&);
    void (*set)(Config&, const std::string& value);
    std::size_t most = 0; ///< Unless it is 0, any whole number up to it will do, besides `values`.
};

/// They are in the order of the Settings page.
std::span<const Setting> settings();
/// Returns null if there is none.
const Setting* find_setting(std::string_view key);

/// Fills in what no flag or variable has set. It warns of each bad line, and logs where each value
/// came from.
Config with_settings(Config config, const profile::SettingsFile& file, SettingsUse use);

/// Returns the language for any command: the flag's, the player's saved one, or the locale's. It
/// neither warns of the settings file nor changes it.
const messages::Language& starting_language(const Config& given);

/// Whether the file names this list, in any spelling that `with_settings` takes.
bool is_saved_list(const store::Location& list, const profile::SettingsFile& file);

/// Saves the settings that differ between `before` and `after`. `given` is the config that the
/// flags and the environment gave.
void save_changes(const Config& given, const Config& before, const Config& after,
                  const profile::SettingsFile& file);

} // namespace hangman::app
