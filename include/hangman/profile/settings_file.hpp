#pragma once

#include "hangman/profile/stored_file.hpp"

#include <map>
#include <vector>

namespace hangman::profile {

struct SettingLine {
    std::size_t number;
    std::string key; ///< It is in lower case, and empty if the line is not `key = value`.
    std::string value;
};

/// Leaves out blank lines, comments and the version.
std::vector<SettingLine> parse_settings(std::string_view text);
/// Returns the usual name of a value that a person may write in other ways: `No` gives `off`, and
/// `"Term.txt"` gives `term`.
std::string usual_spelling(const std::string& written);
/// Changes or adds that key's line, and no other byte.
void set_in_settings(std::string& text, const std::string& key, const std::string& value);
/// Returns nullopt if the file is sound, and otherwise what can be kept of it.
std::optional<std::string> salvage_settings(const std::string& bytes);
bool are_settings_later(std::string_view text);

/// `settings.ini` in a player's folder. It knows the lines, and not what they mean.
class SettingsFile : public StoredFile {
public:
    explicit SettingsFile(const os::Path& folder)
        : StoredFile(folder / "settings.ini", {salvage_settings, are_settings_later}) {}

    [[nodiscard]] std::vector<SettingLine> load() const { return parse_settings(read()); }
    /// Returns what the key's last line says, or "".
    [[nodiscard]] std::string value_of(std::string_view key) const;
    /// Returns the usual spelling of the key's last good value, or "". It never warns.
    [[nodiscard]] std::string peek(std::string_view key, bool (*is_good)(const std::string&)) const;
    /// It only warns if it fails.
    void save(const std::map<std::string, std::string>& values) const;
};

} // namespace hangman::profile
