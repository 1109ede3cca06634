#include "hangman/cli/shared_options.hpp"

#include "hangman/log/log.hpp"
#include "hangman/os/environment.hpp"
#include "hangman/os/keyboard.hpp"
#include "hangman/os/output.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/ui/faces.hpp"
#include "hangman/ui/theme.hpp"

#include <fmt/format.h>

namespace hangman::cli {
namespace {

std::string theme_names() {
    return text::join(ui::themes(), ", ", &ui::Theme::name);
}

const ui::Theme& theme_of(const Arguments& arguments) {
    const auto named =
        arguments.has("--theme") ? arguments.text("--theme") : os::variable("HANGMAN_THEME");
    for (const ui::Theme* theme : ui::themes()) {
        if (!named || theme->name == *named) {
            return *theme;
        }
    }
    // Falling back would show the gallows to someone who set this to be rid of them.
    throw UsageError(fmt::format("HANGMAN_THEME takes one of {}; not '{}'", theme_names(), *named));
}

} // namespace

std::vector<Option> global_options() {
    return {
        {.name = "--words",
         .help = "The list to use: a name or a file",
         .value = "LIST",
         .completion = Completion::list,
         .short_name = "-w"},
        {"--encoding", "The file's encoding, such as windows-1251", "NAME"},
        {"--color", "Use colour: auto, always or never", "WHEN", {"auto", "always", "never"}},
        {.name = "--verbose", .help = "Log what is going on", .short_name = "-v"},
        {.name = "--quiet", .help = "No warnings, and no report of an edit", .short_name = "-q"},
    };
}

std::vector<Option> display_options() {
    Option theme{"--theme", "The picture: " + theme_names(), "NAME"};
    for (const ui::Theme* known : ui::themes()) {
        theme.choices.emplace_back(known->name);
    }
    return {theme, {"--plain", "Print lines; don't take the whole screen"}, screen_reader_option()};
}

Option screen_reader_option() {
    return {"--screen-reader", "Whole sentences, and no art"};
}

Option strict_accents_option() {
    return {"--strict-accents", "Each accented letter is a letter of its own"};
}

store::WordStore open_store(const Arguments& arguments) {
    const auto list = arguments.text("--words");
    if (list && (list->empty() || *list == "-")) {
        throw UsageError("--words takes a list's name or a file; for a pipe, use /dev/stdin");
    }
    return {store::locate(list), arguments.text("--encoding")};
}

text::Accents accents_of(const Arguments& arguments) {
    return arguments.has("--strict-accents") ? text::Accents::strict : text::Accents::lenient;
}

int lives_of(const Arguments& arguments) {
    return static_cast<int>(
        arguments.number("--lives", 1, game::most_lives).value_or(game::default_lives));
}

ui::Appearance appearance_of(const Arguments& arguments) {
    ui::Appearance appearance = ui::detect_appearance();
    appearance.is_spoken = arguments.has("--screen-reader");
    const std::string colour = arguments.text("--color").value_or("auto");
    appearance.has_colour =
        colour == "always" || (colour == "auto" && appearance.has_colour && !appearance.is_spoken);
    return appearance;
}

std::unique_ptr<app::Face> open_face(const Arguments& arguments) {
    const ui::Appearance appearance = appearance_of(arguments);
    const ui::Theme& theme = theme_of(arguments);
    os::catch_stop_signals();
    if (appearance.is_spoken || arguments.has("--plain") || !ui::can_fill_screen()) {
        return ui::make_line_face(appearance, theme);
    }
    return ui::make_screen_face(appearance, theme);
}

void confirm(std::string_view line) {
    if (log::level() != log::Level::quiet) {
        os::print_line(text::printable(line));
    }
}

} // namespace hangman::cli
