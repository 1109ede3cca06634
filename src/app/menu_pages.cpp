#include "app/menu_pages.hpp"

#include "hangman/app/encoding_question.hpp"
#include "hangman/app/settings.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/text/alphabet.hpp"
#include "hangman/text/identity.hpp"
#include "hangman/text/lines.hpp"
#include "hangman/text/replace.hpp"
#include "hangman/text/unicode.hpp"
#include "hangman/text/utf8.hpp"

namespace hangman::app {
namespace {

std::vector<std::string> names_in(const std::string& typed) {
    // A register that is copied may have controls of direction, which nobody can see to remove.
    const auto is_unseen = [](char32_t c) { return c != U'\n' && text::is_control(c); };
    const auto lines =
        parts_of(text::without(text::replace_all(typed, "\t", " "), is_unseen), {";"});
    const bool has_lines = lines.size() > 1 || text::trim(typed).ends_with(';');
    // In a line of a list, one comma is part of a name, as in `Lopez, Ana`. Where most lines are
    // so, more commas are too.
    const auto has_surname = [&](const std::string& line) {
        return has_lines && parts_of(line, {","}).size() == 2;
    };
    const bool is_register = 2 * std::ranges::count_if(lines, has_surname) > std::ssize(lines);
    std::vector<std::string> names;
    for (const std::string& line : lines) {
        const auto parts = parts_of(line, {",", "，", "、", "،"});
        const bool is_one = parts.size() > 1 && (is_register || has_surname(line));
        std::ranges::copy(is_one ? std::vector{line} : parts, std::back_inserter(names));
    }
    std::ranges::for_each(names, profile::require_player_name);
    return names;
}

} // namespace

std::vector<std::string> parts_of(std::string typed, std::initializer_list<const char*> signs) {
    for (const char* sign : signs) {
        typed = text::replace_all(typed, sign, "\n");
    }
    std::vector<std::string> parts;
    for (std::string_view rest = typed; !rest.empty();) {
        if (const std::string_view part = text::trim(text::take_line(rest)); !part.empty()) {
            parts.emplace_back(part);
        }
    }
    return parts;
}

std::optional<std::size_t> Menu::find(std::string_view typed) const {
    // A whole label is better than its start, and the accents as typed are better than others.
    const auto misfit = [wanted = text::identity(typed)](const MenuItem& item) {
        const std::string label = text::identity(item.label);
        const std::string plain = text::plain_spelling(label);
        return std::array{!plain.starts_with(text::plain_spelling(wanted)), label != wanted,
                          plain != text::plain_spelling(wanted), !label.starts_with(wanted)};
    };
    const auto listed = std::span(items).first(rows());
    const auto best = std::ranges::min_element(listed, {}, misfit);
    return best == listed.end() || misfit(*best)[0]
               ? std::nullopt
               : std::optional<std::size_t>(best - listed.begin());
}

Dialog MenuState::dialog() const {
    const auto warn = [this](const std::string& line) { frontend.say({line, Tone::notice}); };
    const auto choose = [this, warn](const std::string& question, Menu menu) {
        for (std::string_view rest = question; !rest.empty();) {
            warn(std::string(text::take_line(rest)));
        }
        menu.has_picture = false;
        return frontend.choose(menu);
    };
    return {report, warn, choose};
}

ListEditor MenuState::editor() const {
    return {store(), report, [this] { frontend.say({messages::undo_in_menu()}); }};
}

std::string MenuState::list_in_play() const {
    return list().name + (config.only_section().empty() ? "" : ", " + config.only_section());
}

std::optional<std::string> MenuState::ask_text(const TextQuestion& question) const {
    const std::string answer(text::trim(frontend.ask(question).value_or("")));
    return answer.empty() ? std::nullopt : std::optional(answer);
}

std::vector<std::string> MenuState::ask_names(const std::string& question) const {
    return names_in(
        ask_text({.prompt = question, .takes_list = true, .check = names_in}).value_or(""));
}

void MenuState::play_as(profile::Player next) {
    player = std::move(next);
    config = with_settings(at_start, profile::SettingsFile(player.folder), SettingsUse::menu);
    apply_settings();
}

void MenuState::apply_settings() {
    saved = config;
    messages::set_language(config.language());
    frontend.set_display(config);
}

void MenuState::attempt(const std::function<void()>& work) try {
    for (;;) {
        try {
            return work();
        } catch (const os::NotUtf8& failure) {
            if (failure.path != list().path) {
                throw;
            }
            config.store = reopen_list(list(), failure, dialog());
        }
    }
} catch (const Error& failure) {
    frontend.say({failure.what(), Tone::bad});
} catch (const std::filesystem::filesystem_error& failure) {
    frontend.say({os::describe(failure), Tone::bad});
}

std::optional<std::size_t> MenuState::offer(Menu menu, const MenuActions& actions) {
    for (const MenuAction& action : actions) {
        menu.current = action.is_current ? menu.items.size() : menu.current;
        menu.items.push_back(action.item);
    }
    const auto chosen = frontend.choose(menu);
    if (chosen) {
        attempt(actions[*chosen].run);
        save_changes(at_start, saved, config, profile::SettingsFile(player.folder));
        apply_settings();
    }
    return chosen;
}

void MenuState::offer_until_left(messages::Text title,
                                 const std::function<MenuActions()>& actions) {
    for (std::optional<std::size_t> current = 0; current;) {
        current = offer({.title = title(), .current = *current}, actions());
    }
}

} // namespace hangman::app
