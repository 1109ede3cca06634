#pragma once

#include "hangman/app/config.hpp"
#include "hangman/app/edits.hpp"
#include "hangman/app/export.hpp"
#include "hangman/app/frontend.hpp"
#include "hangman/os/clock.hpp"
#include "hangman/profile/players.hpp"

#include <functional>

// The pages that the home menu leads to, and what they share. A page is a list of actions, and
// knows nothing of the display that shows it.
namespace hangman::app {

struct MenuAction {
    MenuItem item;
    std::function<void()> run;
    bool is_current = false; ///< The cursor starts on it.
};
using MenuActions = std::vector<MenuAction>;

struct MenuState {
    Config config;
    Config saved; ///< The config as it was when its settings were last read or saved.
    const Config& at_start;
    const os::Clock& clock;
    MenuFrontend& frontend;
    profile::Player player;
    std::optional<store::Location> last_deleted;
    const Reporter report = report_to(frontend);

    [[nodiscard]] const store::WordStore& store() const { return config.store; }
    [[nodiscard]] const store::Location& list() const { return config.store.location(); }
    [[nodiscard]] profile::Players players() const { return profile::Players(list().home); }
    [[nodiscard]] game::Day today() const { return game::Day{clock().day}; }
    [[nodiscard]] Dialog dialog() const;
    [[nodiscard]] ListEditor editor() const;
    /// Names the list, and the section of it that is in play.
    [[nodiscard]] std::string list_in_play() const;

    /// Changes the player, and takes up their settings.
    void play_as(profile::Player next);
    /// Returns nullopt if the answer is blank, and otherwise trims it.
    [[nodiscard]] std::optional<std::string> ask_text(const TextQuestion& question) const;
    /// Asks for names with commas between them. Throws an Error unless a player may have each.
    [[nodiscard]] std::vector<std::string> ask_names(const std::string& question) const;
    /// Asks for a file, whose path Tab completes, and returns nullopt for none.
    [[nodiscard]] std::optional<os::Path> ask_path(const std::string& question,
                                                   const std::string& suggested = {}) const;
    /// Asks where to save a file, and before it replaces one. `content` is given the path.
    void save_file(const std::string& name,
                   const std::function<void(const os::Path&, const Write&)>& content);

    /// Runs `work`, and shows an Error that it throws. If the list is not UTF-8, it asks what it is
    /// and runs `work` again.
    void attempt(const std::function<void()>& work);
    /// Offers the actions, attempts the one that is taken, and saves any setting that it changed.
    /// Returns its place, or nullopt for none.
    std::optional<std::size_t> offer(Menu menu, const MenuActions& actions);
    /// Offers the actions again after each, until the person goes back.
    void offer_until_left(messages::Text title, const std::function<MenuActions()>& actions);

private:
    void apply_settings();
};

using UseSection = std::function<void(const std::string&)>;
/// Returns an action for each section. The cursor starts on the one called `current`.
MenuActions section_actions(const words::WordList& list, const std::string& current,
                            const UseSection& use);

/// Shows the list, and makes the edits that the person asks for.
void manage_words(MenuState& state);

/// Offers the lists and the sections of the one in use, and what can be done with lists.
void manage_lists(MenuState& state);
/// Offers the list of this name beside the one in use, unless they are the same.
void offer_list(MenuState& state, const std::string& name);

void change_settings(MenuState& state);
/// Offers the languages, and then the chosen one's list.
void choose_language(MenuState& state);

/// Asks who is playing, until someone is. Returns false if the person leaves instead.
bool ask_who_plays(MenuState& state);
/// Offers the players, and what can be done with them.
void manage_players(MenuState& state);

/// Counts the player's words that are due, in their direction. `list` is
/// the part of the list `id` that counts. Without it, the words that have left the list
/// count too.
ComingWeek coming_week(const MenuState& state, const profile::Player& player,
                       const store::ListId& id, std::optional<words::WordList> list);

/// Offers the reports and their filters.
void show_results(MenuState& state);

/// Returns what stands between the signs, trimmed, and without the parts that are empty.
std::vector<std::string> parts_of(std::string typed, std::initializer_list<const char*> signs);

} // namespace hangman::app
