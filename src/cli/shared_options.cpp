#include "hangman/cli/commands.hpp"
#include "hangman/text/join.hpp"
#include "hangman/ui/theme.hpp"

namespace hangman::cli {
namespace {

Option language_option() {
    std::vector<std::string> codes;
    for (const messages::Language& language : messages::languages()) {
        codes.emplace_back(language.code);
    }
    const auto set = [all = text::join(codes, ", ")](Options& options, const std::string& name) {
        if (messages::find_language(name) == nullptr) {
            throw UsageError("--lang takes one of " + all + "; not '" + name + "'");
        }
        options.settings["language"] = {name, "--lang"};
    };
    return {.name = "--lang",
            .help = "The language: " + text::join(codes, ", "),
            .set = set,
            .value = "CODE",
            .choices = codes,
            .takes_other_values = true};
}

} // namespace

std::vector<Option> global_options() {
    const auto set_colour = [](Options& options, const std::string& when) {
        using enum ColourUse;
        options.colour = when == "always" ? always : when == "never" ? never : automatic;
    };
    return {
        {"--words",
         "The list to use: a name or a file",
         into(&Options::words),
         "LIST",
         {},
         {},
         Completion::list,
         "-w"},
        {"--encoding", "The file's encoding, such as windows-1251", into(&Options::encoding),
         "NAME"},
        {"--color",
         "Use colour: auto, always or never",
         set_colour,
         "WHEN",
         {},
         {"auto", "always", "never"}},
        language_option(),
        {.name = "--verbose",
         .help = "Log what is going on",
         .set = into(&Options::verbose),
         .short_name = "-v"},
        {.name = "--quiet",
         .help = "No warnings, and no report of an edit",
         .set = into(&Options::quiet),
         .short_name = "-q"},
    };
}

std::vector<Option> display_options() {
    const Option theme{"--theme",
                       "The picture: " + text::join(ui::theme_names(), ", "),
                       into_setting("theme", "--theme"),
                       "NAME",
                       {},
                       ui::theme_names()};
    return {player_option(),
            theme,
            {"--plain", "Print lines; don't take the whole screen", into(&Options::plain)},
            screen_reader_option(),
            {"--no-animation", "Nothing moves on the full screen",
             into_setting("animation", "--no-animation", "off")}};
}

Option screen_reader_option() {
    return {"--screen-reader", "Whole sentences, and no art", into(&Options::screen_reader)};
}

Option strict_accents_option() {
    return {"--strict-accents", "Each accented letter is a letter of its own",
            into_setting("strict_accents", "--strict-accents", "on")};
}

Option section_option(std::string help, Option::Again again) {
    return {.name = "--section",
            .help = std::move(help),
            .set = into(&Options::sections),
            .value = "NAME",
            .short_name = "-s",
            .again = again};
}

Option difficulty_option(std::string help) {
    return {"--difficulty",
            std::move(help),
            into_setting("difficulty", "--difficulty"),
            "LEVEL",
            {},
            game::difficulty_choices()};
}

Option player_option() {
    return {.name = "--player",
            .help = "Whose history, progress and settings to use",
            .set = into(&Options::players),
            .value = "NAME",
            .again = Option::Again::adds};
}

Option json_option() {
    return {"--json", "Print JSON", into(&Options::json)};
}

} // namespace hangman::cli
