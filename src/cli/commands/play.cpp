#include "hangman/app/play.hpp"

#include "hangman/app/players.hpp"
#include "hangman/app/settings.hpp"
#include "hangman/cli/commands.hpp"
#include "hangman/log/log.hpp"
#include "hangman/messages/game.hpp"
#include "hangman/messages/system.hpp"
#include "hangman/os/signals.hpp"
#include "hangman/ui/frontends.hpp"

#include <fmt/format.h>

namespace hangman::cli {
namespace {

/// The first of those who take turns chooses the deck and the picture.
void seat(const std::vector<std::string>& names, app::Config& config) try {
    if (!config.mode->allows_turns) {
        throw UsageError(fmt::format(
            "--{} is for one player. Several take turns in the ordinary game, --evil and --host",
            config.mode->name));
    }
    app::require_contestants(names);
    config.contestants = names;
    config.player = names.front();
} catch (const Error& failure) {
    throw UsageError(std::string("--player: ") + failure.what());
}

void run_play(Context& context) {
    app::Config config = context.game_config();
    if (context.options.players.size() > 1) {
        seat(context.options.players, config);
    }
    if (config.rules.difficulty && config.mode->words != app::Mode::Words::dealt) {
        throw UsageError("--difficulty: " +
                         messages::no_difficulty({{"mode", config.mode->label()}}));
    }
    if (config.rules.side == game::Side::clue && config.mode->words != app::Mode::Words::dealt) {
        throw UsageError(fmt::format("--flip needs a mode that deals words, and --{} does not",
                                     config.mode->name));
    }
    if (config.rules.seed && config.mode->words != app::Mode::Words::dealt) {
        log::warn(messages::seed_is_unused({{"mode", config.mode->name}}));
    }
    os::catch_stop_signals();
    std::unique_ptr<app::Frontend> frontend = config.frontend == app::FrontendKind::json
                                                  ? ui::make_json_frontend()
                                                  : context.open_frontend();
    const profile::Player player = app::enter_player(config, *frontend);
    const app::Config settled =
        with_settings(config, profile::SettingsFile(player.folder), app::SettingsUse::play);
    frontend->set_display(settled);
    app::play(settled, player, context.clock, *frontend);
}

} // namespace

Command play_command() {
    std::vector<Option> options{
        difficulty_option("low (up to 5 letters, a tip), medium (6 to 8), high, any"),
        lives_option("1 to 10 (default 6)"),
        {"--rounds", "Play N rounds without asking", &Options::rounds, "N", Range{1, INT32_MAX}},
        {"--seed", "The same N gives the same words", &Options::seed, "N", Range{0, UINT64_MAX}},
        section_option("Only this section; give it again for more"),
        strict_accents_option(),
        {"--flip", "Show the word, and ask for its clue", ToSetting{"flip", "on"}},
    };
    std::vector<std::string> mode_flags;
    for (const app::Mode& mode : app::modes().subspan(1)) {
        mode_flags.push_back("--" + std::string(mode.name));
        options.push_back({mode_flags.back(), mode.summary.in(messages::english()),
                           ToSetting{"mode", std::string(mode.name)}});
    }
    options.push_back(
        only_with("--practice", {"--new", "new words a day (default 10)", ToSetting{"new_words"},
                                 "N", Range{0, game::most_new_words}}));
    std::ranges::move(display_options(), std::back_inserter(options));
    options.push_back({"--json", "Print a JSON object a turn, for a program", &Options::json});
    options.push_back({"--no-history", "Store nothing of this game", &Options::no_history});
    return {.name = "play",
            .summary = "Play rounds, then show wins and losses",
            .options = options,
            .exclusive = {mode_flags},
            .examples = {{"hangman play --difficulty low --lives 8", "A gentle game"},
                         {"hangman play -w kids --theme flowers", "For young children"},
                         {"hangman play -w week3 --practice", "Learn a spelling list"},
                         {"hangman play --player Ana --player Ben", "Two to six take turns"}},
            .run = run_play};
}

} // namespace hangman::cli
