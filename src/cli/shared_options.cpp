#include "hangman/cli/commands.hpp"
#include "hangman/text/join.hpp"
#include "hangman/ui/theme.hpp"

namespace hangman::cli {
namespace {

Choices language_codes() {
    Choices codes;
    for (const messages::Language& language : messages::languages()) {
        codes.emplace_back(language.code);
    }
    return codes;
}

/// A locale's name will do as well as a code.
void require_language(const std::string& name) {
    if (messages::find_language(name) == nullptr) {
        throw UsageError("--lang takes one of " + text::join(language_codes(), ", ") + "; not '" +
                         name + "'");
    }
}

} // namespace

std::vector<Option> global_options() {
    const Choices codes = language_codes();
    const Choices occasions{"auto", "always", "never"};
    return {
        {"-w, --words", "The list to use: a name or a file", &Options::words, "LIST",
         Completion::list},
        {"--encoding", "The file's encoding, such as windows-1251", &Options::encoding, "NAME"},
        {"--color", "Use colour: auto, always or never", &Options::colour, "WHEN", occasions},
        {"--lang", "The language: " + text::join(codes, ", "), ToSetting{"language"}, "CODE", codes,
         require_language},
        {"-v, --verbose", "Log what is going on", &Options::verbose},
        {"-q, --quiet", "No warnings, and no report of an edit", &Options::quiet},
    };
}

std::vector<Option> display_options() {
    const Choices themes = ui::theme_names();
    return {
        player_option(),
        {"--theme", "The picture: " + text::join(themes, ", "), ToSetting{"theme"}, "NAME", themes},
        {"--plain", "Print lines; don't take the whole screen", &Options::plain},
        screen_reader_option(),
        {"--no-animation", "Nothing moves on the full screen", ToSetting{"animation", "off"}}};
}

Option screen_reader_option() {
    return {"--screen-reader", "Whole sentences, and no art", &Options::screen_reader};
}

Option strict_accents_option() {
    return {"--strict-accents", "Each accented letter is a letter of its own",
            ToSetting{"strict_accents", "on"}};
}

Option section_option(std::string help) {
    return {"-s, --section", std::move(help), &Options::sections, "NAME"};
}

Option difficulty_option(std::string help) {
    return {"--difficulty", std::move(help), ToSetting{"difficulty"}, "LEVEL",
            game::difficulty_choices()};
}

Option lives_option(std::string help) {
    return {"--lives", std::move(help), ToSetting{"lives"}, "N", Range{1, game::most_lives}};
}

Option player_option() {
    return {"--player", "Whose history, progress and settings to use", &Options::players, "NAME"};
}

Option json_option() {
    return {"--json", "Print JSON", &Options::json};
}

} // namespace hangman::cli
