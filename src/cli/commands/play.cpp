#include "hangman/app/play.hpp"

#include "hangman/cli/commands.hpp"
#include "hangman/cli/shared_options.hpp"
#include "hangman/log/log.hpp"

#include <limits>

namespace hangman::cli {
namespace {

std::string flag_of(const app::ModeInfo& mode) {
    return "--" + std::string(mode.name);
}

const app::ModeInfo& mode_of(const Arguments& arguments) {
    std::vector<std::string> flags;
    const app::ModeInfo* chosen = &app::modes().front();
    for (const app::ModeInfo& mode : app::modes().subspan(1)) {
        flags.push_back(flag_of(mode));
        chosen = arguments.has(flags.back()) ? &mode : chosen;
    }
    arguments.allow_one_of(flags);
    if (chosen->words == app::ModeInfo::Words::fixed) {
        arguments.allow_one_of({flag_of(*chosen), "--difficulty"});
        if (arguments.has("--seed")) {
            log::warn("--seed changes nothing with " + flag_of(*chosen));
        }
    }
    return *chosen;
}

Exit run_play(const Arguments& arguments) {
    const app::ModeInfo& mode = mode_of(arguments);
    app::Settings settings{
        .store = open_store(arguments),
        .list_was_chosen = arguments.has("--words"),
        .difficulty = game::parse_difficulty(arguments.text("--difficulty").value_or("")),
        .lives = lives_of(arguments),
        .accents = accents_of(arguments),
        .rounds = arguments.number("--rounds", 1, std::numeric_limits<std::int32_t>::max())};
    if (const auto seed =
            arguments.number("--seed", 0, std::numeric_limits<std::uint64_t>::max())) {
        settings.seed = game::Seed{*seed};
    }
    app::play(mode, settings, *open_face(arguments));
    return Exit::done;
}

} // namespace

Command play_command() {
    std::vector<Option> options{
        {"--difficulty",
         "low (up to 5 letters), medium (6 to 8), high, any",
         "LEVEL",
         {"low", "medium", "high", "easy", "hard", "any"}},
        {"--lives", "1 to 10 (default 6)", "N"},
        {"--rounds", "Play N rounds without asking", "N"},
        {"--seed", "The same N gives the same words", "N"},
        strict_accents_option(),
    };
    for (const app::ModeInfo& mode : app::modes().subspan(1)) {
        options.push_back({flag_of(mode), std::string(mode.summary)});
    }
    for (Option& option : display_options()) {
        options.push_back(std::move(option));
    }
    return {.name = "play",
            .summary = "Play rounds, then show wins and losses",
            .options = options,
            .examples = {{"hangman play --difficulty low --lives 8", "A gentle game"},
                         {"hangman play -w kids --theme flowers", "For young children"},
                         {"hangman play -w week3 --practice", "Learn a spelling list"}},
            .run = run_play};
}

} // namespace hangman::cli
