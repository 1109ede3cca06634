#include "hangman/app/menu.hpp"

#include "hangman/app/edit_notes.hpp"
#include "hangman/app/list_summary.hpp"
#include "hangman/app/play.hpp"
#include "hangman/os/environment.hpp"
#include "hangman/profile/history.hpp"
#include "hangman/store/errors.hpp"
#include "hangman/text/display.hpp"

#include <fmt/format.h>

namespace hangman::app {
namespace {

class HomeMenu {
public:
    HomeMenu(Settings settings, Face& face)
        : settings_(std::move(settings)), at_start_(settings_), face_(face) {}

    void run() {
        for (std::size_t current = 0;;) {
            const std::vector<Action> actions = this->actions();
            Menu menu{.title = "Hangman", .current = current, .way_out = "Exit"};
            for (const Action& action : actions) {
                menu.items.push_back(action.item);
            }
            const auto chosen = face_.choose(menu);
            if (!chosen) {
                return;
            }
            // After a change of setting, Enter should start the game.
            current = actions[*chosen].item.detail.empty() ? *chosen : 0;
            try {
                (this->*actions[*chosen].run)();
            } catch (const Error& failure) {
                face_.say({failure.what(), Tone::bad});
            }
        }
    }

private:
    struct Action {
        MenuItem item;
        void (HomeMenu::*run)();
    };

    [[nodiscard]] std::vector<Action> actions() const {
        const auto& difficulty = settings_.difficulty;
        std::vector<Action> actions{
            {{"New game"}, &HomeMenu::new_game},
            {{"Difficulty", std::string(difficulty ? name_of(*difficulty) : "any")},
             &HomeMenu::choose_difficulty},
            {{"View words"}, &HomeMenu::view_words},
            {{"Add a word"}, &HomeMenu::add_word},
            {{"Remove a word"}, &HomeMenu::remove_word},
            {{"Stats"}, &HomeMenu::show_stats},
            {{"List", store().location().name}, &HomeMenu::choose_list},
            {{"Mode", std::string(modes()[mode_].name)}, &HomeMenu::choose_mode},
        };
        if (const auto theme = face_.theme_name()) {
            actions.push_back({{"Theme", *theme}, &HomeMenu::choose_theme});
        }
        return actions;
    }

    [[nodiscard]] const store::WordStore& store() const { return settings_.store; }

    void new_game() { play(modes()[mode_], settings_, face_); }
    void view_words() { face_.browse(store().location().name, store().load()); }
    void show_stats() { face_.show_stats(profile::History(os::home_folder()).summarise()); }
    void choose_theme() { face_.choose_theme(); }

    void choose_difficulty() {
        Menu menu{"Difficulty"};
        for (const game::Difficulty difficulty : game::difficulties) {
            menu.items.push_back(
                {std::string(name_of(difficulty)), std::string(length_description(difficulty))});
        }
        const std::size_t any = menu.items.size();
        menu.items.push_back({"any", "words of every length"});
        menu.current = settings_.difficulty ? static_cast<std::size_t>(*settings_.difficulty) : any;
        if (const auto chosen = face_.choose(menu)) {
            settings_.difficulty =
                *chosen == any ? std::nullopt : std::optional(game::difficulties[*chosen]);
        }
    }

    void choose_mode() {
        Menu menu{.title = "Mode", .current = mode_};
        for (const ModeInfo& mode : modes()) {
            menu.items.push_back({std::string(mode.name), std::string(mode.summary)});
        }
        mode_ = face_.choose(menu).value_or(mode_);
    }

    void choose_list() {
        const auto lists = summarise_lists(at_start_.store.location());
        Menu menu{"List"};
        for (const ListSummary& list : lists) {
            if (list.location.path == store().location().path) {
                menu.current = menu.items.size();
            }
            const std::string size =
                list.size ? text::counted(*list.size, "entry", "entries") : "unreadable";
            menu.items.push_back(
                {list.location.name, list.about.empty() ? size : size + ". " + list.about});
        }
        if (const auto chosen = face_.choose(menu)) {
            const store::Location& location = lists[*chosen].location;
            const bool is_first = location.path == at_start_.store.location().path;
            settings_.store = is_first ? at_start_.store : store::WordStore(location, std::nullopt);
            settings_.list_was_chosen = !is_first || at_start_.list_was_chosen;
        }
    }

    std::optional<std::string> ask_word(const std::string& question) {
        const auto word = face_.ask(question, Echo::shown);
        return word && !text::trim(*word).empty() ? word : std::nullopt;
    }

    void add_word() {
        const auto word = ask_word("Word or phrase to add:");
        if (!word) {
            return;
        }
        const auto clue = face_.ask("Its clue (Enter for none):", Echo::shown);
        if (!clue) {
            face_.say({"Nothing was added.", Tone::notice});
            return;
        }
        const words::Entry entry = words::tidy(*word, *clue);
        const auto added = store().add({&entry, 1}, entry.clue.empty() ? store::OldClue::keep
                                                                       : store::OldClue::replace);
        face_.say({describe_addition(entry, added.additions.front(), store().location().shown()),
                   Tone::good});
    }

    void remove_word() {
        if (const auto word = ask_word("Word or phrase to remove:")) {
            for (const words::Entry& entry : store().remove({&*word, 1})) {
                face_.say({describe_removal(entry, store().location().shown()), Tone::good});
            }
        }
    }

    Settings settings_;
    const Settings at_start_;
    Face& face_;
    std::size_t mode_ = 0;
};

} // namespace

void run_menu(Settings settings, Face& face) {
    HomeMenu(std::move(settings), face).run();
}

} // namespace hangman::app
