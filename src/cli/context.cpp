#include "hangman/cli/context.hpp"

#include "hangman/app/list_loading.hpp"
#include "hangman/app/settings.hpp"
#include "hangman/log/log.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/messages/players.hpp"
#include "hangman/messages/system.hpp"
#include "hangman/os/environment.hpp"
#include "hangman/os/keyboard.hpp"
#include "hangman/os/output.hpp"
#include "hangman/profile/players.hpp"
#include "hangman/store/built_in.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/ui/frontends.hpp"
#include "hangman/ui/theme.hpp"

#include <fmt/format.h>

#include <tuple>

namespace hangman::cli {
namespace {

using app::FrontendKind;

store::Location list_in_use(const Options& options, const os::Path& home) {
    if (const auto named = options.words ? options.words : os::variable("HANGMAN_WORDS")) {
        return store::locate(home, *named);
    }
    const auto nearby = os::variable("HANGMAN_HOME") ? std::nullopt : store::locate_nearby(home);
    return nearby.value_or(store::locate_in_home(home, store::default_list));
}

const messages::Language& locale_language() {
    for (const std::string& name : os::preferred_languages()) {
        if (const messages::Language* language = messages::find_language(name)) {
            return *language;
        }
    }
    return messages::english();
}

app::Config config_of(const Options& options, const os::Path& home) {
    app::Config config{
        .store = app::open_list(list_in_use(options, home), options.encoding),
        .list_was_chosen = options.words.has_value(),
        .sections = options.sections,
        .rules = {.seed = options.seed ? std::optional(game::Seed{*options.seed}) : std::nullopt,
                  .rounds = options.rounds,
                  .is_interactive = !options.json && os::is_interactive()},
        .commit = options.no_history ? store::Commit::dry_run : store::Commit::write,
        .frontend = options.json            ? FrontendKind::json
                    : options.screen_reader ? FrontendKind::screen_reader
                    : options.plain         ? FrontendKind::lines
                                            : FrontendKind::screen_if_possible,
        .editor = os::variable(os::variable("VISUAL") ? "VISUAL" : "EDITOR"),
        .user_folder = os::variable("HOME").value_or("~"),
        .locale_language = &locale_language(),
        .player =
            options.players.empty() ? os::variable("HANGMAN_PLAYER") : options.players.back()};
    for (const ui::Theme* theme : ui::themes()) {
        config.known_themes.push_back({std::string(theme->name), theme->label, theme->summary});
    }
    auto given = options.settings;
    if (const auto theme = os::variable("HANGMAN_THEME")) {
        given.try_emplace("theme", GivenSetting{*theme, "HANGMAN_THEME"});
    }
    for (const auto& [key, setting] : given) {
        app::find_setting(key)->set(config, setting.value);
        config.sources[key] = setting.source;
    }
    if (options.words || os::variable("HANGMAN_WORDS")) {
        config.sources["list"] = options.words ? "--words" : "HANGMAN_WORDS";
    }
    if (!options.sections.empty()) {
        config.sources["section"] = "--section";
    }
    return config;
}

ui::Appearance appearance_of(const Options& options) {
    ui::Appearance appearance = ui::detect_appearance();
    // A screen reader pauses at each line end, so its sentences are not wrapped.
    if (options.screen_reader) {
        appearance = {};
    }
    if (options.colour && options.colour != "auto") {
        appearance.has_colour = options.colour == "always";
    }
    return appearance;
}

} // namespace

Context::Context(const Options& typed)
    : options(typed), appearance(appearance_of(typed)),
      config_(config_of(typed, os::home_folder())) {
    messages::set_language(app::starting_language(config_));
}

app::ListEditor Context::editor() const {
    const auto hint = options.words ? messages::undo_by_command_on_list : messages::undo_by_command;
    return {store(), report, [hint] { report(hint()); }};
}

const std::optional<std::string>& Context::player() const {
    if (config_.player && !profile::is_player_name(*config_.player)) {
        throw UsageError(fmt::format("{}: {}",
                                     options.players.empty() ? "HANGMAN_PLAYER" : "--player",
                                     messages::bad_player_name({{"most", profile::longest_name}})));
    }
    return config_.player;
}

app::Config Context::game_config() const {
    std::ignore = player();
    // An unknown theme is an error, as the default would show the gallows to someone who set the
    // variable to be rid of them.
    if (!config_.theme.empty() && config_.frontend != FrontendKind::json &&
        ui::find_theme(config_.theme) == nullptr) {
        throw UsageError(messages::bad_theme_variable(
            {{"names", text::join(ui::theme_names(), ", ")}, {"value", config_.theme}}));
    }
    app::Config game = config();
    store::Location list = game.store.location();
    list.is_brief = game.rules.is_interactive;
    game.store = store::WordStore(list, game.store.encoding());
    return game;
}

const app::Config& Context::config() const {
    if (options.words == "" || options.words == "-") {
        throw UsageError(messages::bad_words_option());
    }
    return config_;
}

std::unique_ptr<app::MenuFrontend> Context::open_frontend() const {
    if (config_.frontend == FrontendKind::screen_if_possible && ui::can_fill_screen()) {
        return ui::make_screen_frontend(appearance);
    }
    return ui::make_line_frontend(appearance, config_.frontend == FrontendKind::screen_reader);
}

store::Scope Context::section() const {
    if (options.sections.empty()) {
        return std::nullopt;
    }
    const std::string name(text::trim(options.sections.front()));
    if (name.empty()) {
        throw UsageError("--section takes a section's name");
    }
    return name;
}

void Context::print(const ui::Report& figures) const {
    const bool is_spoken = config_.frontend == FrontendKind::screen_reader;
    ui::print(is_spoken ? speak_report(figures) : draw_report(figures, appearance), appearance);
}

void report(const std::string& line) {
    if (log::level() != log::Level::quiet) {
        os::print_line(text::printable(line));
    }
}

} // namespace hangman::cli
