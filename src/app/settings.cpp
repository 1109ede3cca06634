// Reads a player's saved settings into a Config, and saves what the menu has changed.
#include "hangman/app/settings.hpp"

#include "hangman/log/log.hpp"
#include "hangman/messages/players.hpp"
#include "hangman/profile/players.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::app {
namespace {

using SavedLines = std::map<std::string, profile::SettingLine, std::less<>>;

/// Returns the last good line of each setting. An empty value leaves the default, and so no line.
SavedLines good_lines(const profile::SettingsFile& file, const Config& config) {
    SavedLines lines;
    bool is_list_gone = false;
    for (profile::SettingLine line : file.load()) {
        const messages::Argument path{"file", file.path().string()};
        const messages::Argument number{"line", line.number};
        const Setting* setting = find_setting(line.key);
        if (setting == nullptr) {
            log::warn(messages::not_a_setting(
                {path, number, {"names", text::join(settings(), ", ", &Setting::key)}}));
            continue;
        }
        const auto values = setting->values ? setting->values(config) : Setting::Values();
        const auto has = [&](const std::string& name) {
            return values.empty() ||
                   (setting->most > 0 &&
                    text::whole_number(name).value_or(SIZE_MAX) <= setting->most) ||
                   std::ranges::count(values, name, &Setting::Value::name) > 0;
        };
        is_list_gone = is_list_gone && line.key != "list";
        if (line.value.empty()) {
            lines.erase(line.key);
        } else if (has(line.value) || has(profile::usual_spelling(line.value))) {
            line.value = has(line.value) ? line.value : profile::usual_spelling(line.value);
            lines[line.key] = line;
        } else if (line.key == "list") {
            log::warn(messages::saved_list_is_gone({{"list", line.value}}));
            is_list_gone = true;
        } else {
            const messages::Argument all{"values", text::join(values, ", ", &Setting::Value::name)};
            log::warn(messages::bad_setting(
                {path, number, {"name", line.key}, all, {"value", line.value}}));
        }
    }
    // A section belongs to the list that it was saved with.
    if (config.sources.contains("list") ? lines["list"].value != config.store.location().name
                                        : is_list_gone) {
        lines.erase("section");
    }
    return lines;
}

/// Returns "" for the default list, and nullopt for one that has no name in home.
std::optional<std::string> list_to_save(const Config& given, const Config& config) {
    const store::Location& list = config.store.location();
    if (!given.sources.contains("list") && !config.list_was_chosen &&
        is_same_list(list, given.store.location())) {
        return "";
    }
    return list.in_home ? std::optional(list.name) : std::nullopt;
}

} // namespace

Config with_settings(Config config, const profile::SettingsFile& file, SettingsUse use) {
    const SavedLines lines = config.rules.is_interactive ? good_lines(file, config) : SavedLines();
    for (const Setting& setting : settings()) {
        std::string source = "the default";
        if (const auto given = config.sources.find(setting.key); given != config.sources.end()) {
            source = given->second;
        } else if (const auto line = lines.find(setting.key);
                   line != lines.end() && setting.use <= use) {
            setting.set(config, line->second.value);
            source = fmt::format("{}:{}", file.path().string(), line->second.number);
        }
        log::debug(fmt::format("{} = '{}', from {}", setting.key, setting.get(config), source));
    }
    return config;
}

const messages::Language& starting_language(const Config& given) {
    if (given.chosen_language != nullptr || !given.rules.is_interactive) {
        return given.language();
    }
    // A player who is new starts from the first one's settings.
    const os::Path& home = given.store.location().home;
    const auto known = given.player ? profile::Players(home).find(*given.player) : std::nullopt;
    const profile::SettingsFile file(known ? known->folder : home);
    const auto is_good = [](const std::string& code) {
        return code == "auto" || messages::find_language(code) != nullptr;
    };
    const messages::Language* saved = messages::find_language(file.peek("language", is_good));
    return saved != nullptr ? *saved : given.language();
}

bool is_saved_list(const store::Location& list, const profile::SettingsFile& file) {
    const std::string saved = file.value_of("list");
    const bool is_exact = saved == list.name || exists(list.sibling(saved).path);
    return !saved.empty() &&
           is_same_list(list, list.sibling(is_exact ? saved : profile::usual_spelling(saved)));
}

void save_changes(const Config& given, const Config& before, const Config& after,
                  const profile::SettingsFile& file) {
    std::map<std::string, std::string> changes;
    for (const Setting& setting : settings()) {
        if (!setting.label.empty() && setting.get(before) != setting.get(after)) {
            changes.emplace(setting.key, setting.get(after));
        }
    }
    // The list and its section are saved together, so that neither is read with another's.
    if (const auto list = list_to_save(given, after);
        list && (list != list_to_save(given, before) || after.sections != before.sections)) {
        changes.insert({{"list", *list}, {"section", after.only_section()}});
    }
    if (!changes.empty() && given.rules.is_interactive) {
        file.save(changes);
    }
}

} // namespace hangman::app
