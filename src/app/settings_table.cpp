// The table of settings.
#include "hangman/app/narrator.hpp"
#include "hangman/app/settings.hpp"
#include "hangman/messages/locale.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/messages/players.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>

namespace hangman::app {
namespace {

using Values = Setting::Values;

Values list_values(const Config& config) {
    Values values;
    for (const store::Location& list : store::known_lists(config.store.location().home)) {
        values.push_back({list.name});
    }
    return values;
}

Values difficulty_values(const Config&) {
    using enum game::Difficulty;
    return {{"low", {label_of(low), messages::low_summary()}},
            {"medium", {label_of(medium), messages::medium_summary()}},
            {"high", {label_of(high), messages::high_summary()}},
            {"any", {label_of(std::nullopt), messages::any_lengths()}}};
}

Values theme_values(const Config& config) {
    Values values;
    for (const auto& [name, label, summary] : config.known_themes) {
        values.push_back({name, {.label = label(), .detail = summary(), .theme = name}});
    }
    values.push_back(
        {"auto",
         {.label = messages::automatic(), .detail = messages::theme_of_list(), .theme = ""}});
    return values;
}

Values number_values(const auto& numbers) {
    Values values;
    for (const auto number : numbers) {
        values.push_back({std::to_string(number), {std::to_string(number)}});
    }
    return values;
}

Values lives_values(const Config&) {
    return number_values(std::views::iota(1, game::most_lives + 1));
}

Values new_words_values(const Config& config) {
    return number_values(std::set<std::size_t>{0, 5, 10, 15, 20, 30, 50, config.rules.new_words});
}

Values direction_values(const Config&) {
    return {{"off", {messages::clue_to_word()}}, {"on", {messages::word_to_clue()}}};
}

Values language_values(const Config& config) {
    Values values;
    for (const messages::Language& language : messages::languages()) {
        values.push_back({std::string(language.code), {messages::language_name.in(language)}});
    }
    values.push_back(
        {"auto", {messages::automatic(), messages::language_name.in(*config.locale_language)}});
    return values;
}

Values mode_values(const Config&) {
    Values values;
    for (const Mode& mode : modes()) {
        values.push_back({std::string(mode.name), {mode.label(), mode.summary()}});
    }
    return values;
}

Values switch_values(const Config&) {
    return {{"on", {messages::on()}}, {"off", {messages::off()}}};
}

std::string switch_value(bool is_on) {
    return is_on ? "on" : "off";
}

} // namespace

std::span<const Setting> settings() {
    using enum SettingsUse;
    using enum text::Accents;
    using std::string;
    constexpr messages::Text no_label;
    static constexpr auto all = std::to_array<Setting>({
        {"list", no_label, menu, list_values,
         [](const Config& c) { return c.store.location().name; },
         [](Config& c, const string& name) { c.choose_list(c.store.location().sibling(name)); }},
        {"section", no_label, menu, nullptr, [](const Config& c) { return c.only_section(); },
         [](Config& c, const string& name) { c.sections = {name}; }},
        {"difficulty", messages::difficulty, menu, difficulty_values,
         [](const Config& c) {
             return string(c.rules.difficulty ? name_of(*c.rules.difficulty) : "any");
         },
         [](Config& c, const string& name) { c.rules.difficulty = game::parse_difficulty(name); }},
        {"theme", messages::theme, play, theme_values,
         [](const Config& c) { return c.theme.empty() ? "auto" : c.theme; },
         [](Config& c, const string& name) { c.theme = name == "auto" ? "" : name; }},
        {"lives", messages::lives_setting, play, lives_values,
         [](const Config& c) { return std::to_string(c.rules.lives); },
         [](Config& c, const string& count) { c.rules.lives = std::stoi(count); }},
        {"language", messages::language, play, language_values,
         [](const Config& c) {
             return string(c.chosen_language ? c.chosen_language->code : "auto");
         },
         [](Config& c, const string& code) { c.chosen_language = messages::find_language(code); }},
        {"mode", messages::mode, menu, mode_values,
         [](const Config& c) { return string(c.mode->name); },
         [](Config& c, const string& name) { c.mode = &mode_named(name); }},
        {"flip", messages::direction, menu, direction_values,
         [](const Config& c) { return switch_value(c.rules.side == game::Side::clue); },
         [](Config& c, const string& to) {
             c.rules.side = to == "on" ? game::Side::clue : game::Side::word;
         }},
        {"new_words", messages::new_words, play, new_words_values,
         [](const Config& c) { return std::to_string(c.rules.new_words); },
         [](Config& c, const string& count) { c.rules.new_words = std::stoul(count); },
         game::most_new_words},
        {"strict_accents", messages::strict_accents, menu, switch_values,
         [](const Config& c) { return switch_value(c.rules.accents == strict); },
         [](Config& c, const string& to) { c.rules.accents = to == "on" ? strict : lenient; }},
        {"animation", messages::animation, play, switch_values,
         [](const Config& c) { return switch_value(c.has_animation); },
         [](Config& c, const string& to) { c.has_animation = to == "on"; }},
        {"editing", no_label, play, switch_values,
         [](const Config& c) { return switch_value(c.rules.may_edit); },
         [](Config& c, const string& to) { c.rules.may_edit = to == "on"; }},
    });
    return all;
}

const Setting* find_setting(std::string_view key) {
    const auto found = std::ranges::find(settings(), key, &Setting::key);
    return found == settings().end() ? nullptr : &*found;
}

} // namespace hangman::app
