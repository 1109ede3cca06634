#include "hangman/app/menu.hpp"

#include "hangman/app/edits.hpp"
#include "hangman/app/list_summary.hpp"
#include "hangman/app/narrator.hpp"
#include "hangman/messages/menu.hpp"

namespace hangman::app {
namespace {

class HomeMenu {
public:
    HomeMenu(const Config& config, profile::Profile& profile, const os::Clock& clock,
             MenuFrontend& frontend)
        : config_(config), at_start_(config), profile_(profile), clock_(clock),
          frontend_(frontend) {}

    void run() {
        for (std::size_t current = 0;;) {
            const std::vector<Choice> choices = this->choices();
            Menu menu{.title = messages::home_title(), .current = current, .is_top = true};
            for (const Choice& choice : choices) {
                menu.items.push_back(choice.item);
            }
            const auto chosen = frontend_.choose(menu);
            if (!chosen) {
                return;
            }
            // After a change of setting, Enter should start the game.
            current = choices[*chosen].item.detail.empty() ? *chosen : 0;
            try {
                (this->*choices[*chosen].run)();
            } catch (const Error& failure) {
                frontend_.say({explain(failure, Place::menu), Tone::bad});
            }
        }
    }

private:
    struct Choice {
        MenuItem item;
        void (HomeMenu::*run)();
    };

    [[nodiscard]] std::vector<Choice> choices() const {
        const auto& difficulty = config_.rules.difficulty;
        std::vector<Choice> choices{
            {{messages::new_game()}, &HomeMenu::new_game},
            {{messages::difficulty(), std::string(difficulty ? name_of(*difficulty) : "any")},
             &HomeMenu::choose_difficulty},
            {{messages::view_words()}, &HomeMenu::view_words},
            {{messages::add_word()}, &HomeMenu::add_word},
            {{messages::remove_word()}, &HomeMenu::remove_word},
            {{messages::stats()}, &HomeMenu::show_stats},
            {{messages::list(), store().location().name}, &HomeMenu::choose_list},
            {{messages::mode(), std::string(config_.mode->name)}, &HomeMenu::choose_mode},
        };
        if (const auto theme = frontend_.theme_name()) {
            choices.push_back({{messages::theme(), *theme}, &HomeMenu::choose_theme});
        }
        return choices;
    }

    [[nodiscard]] const store::WordStore& store() const { return config_.store; }

    void new_game() { play(config_, profile_, clock_, frontend_); }
    void view_words() { frontend_.browse(store().location().name, store().load()); }
    void show_stats() { frontend_.show_stats(profile_.history().summarise()); }
    void choose_theme() { frontend_.choose_theme(); }

    void choose_difficulty() {
        Menu menu{messages::difficulty()};
        for (const game::Difficulty difficulty : game::difficulties) {
            menu.items.push_back(
                {std::string(name_of(difficulty)), length_description(difficulty)});
        }
        const std::size_t any = menu.items.size();
        menu.items.push_back({"any", messages::any_lengths()});
        menu.current =
            config_.rules.difficulty ? static_cast<std::size_t>(*config_.rules.difficulty) : any;
        if (const auto chosen = frontend_.choose(menu)) {
            config_.rules.difficulty =
                *chosen == any ? std::nullopt : std::optional(game::difficulties[*chosen]);
        }
    }

    void choose_mode() {
        Menu menu{.title = messages::mode(),
                  .current = static_cast<std::size_t>(config_.mode - modes().data())};
        for (const Mode& mode : modes()) {
            menu.items.push_back({std::string(mode.name), mode.summary()});
        }
        config_.mode = &modes()[frontend_.choose(menu).value_or(menu.current)];
    }

    void choose_list() {
        const auto lists = summarise_lists(at_start_.store.location());
        Menu menu{messages::list()};
        for (const ListSummary& list : lists) {
            if (is_same_list(list.location, store().location())) {
                menu.current = menu.items.size();
            }
            const std::string size =
                list.size ? messages::entries(*list.size) : messages::unreadable();
            menu.items.push_back(
                {list.location.name, list.about.empty() ? size : size + ". " + list.about});
        }
        if (const auto chosen = frontend_.choose(menu)) {
            const store::Location& location = lists[*chosen].location;
            const bool is_first = is_same_list(location, at_start_.store.location());
            config_.store = is_first ? at_start_.store : store::WordStore(location, std::nullopt);
            config_.list_was_chosen = !is_first || at_start_.list_was_chosen;
        }
    }

    std::optional<std::string> ask_word(const std::string& question) {
        const auto word = frontend_.ask(question);
        return word && !text::trim(*word).empty() ? word : std::nullopt;
    }

    void add_word() {
        const auto word = ask_word(messages::ask_word_to_add());
        if (!word) {
            return;
        }
        const auto clue = frontend_.ask(messages::ask_clue());
        if (!clue) {
            frontend_.say({messages::not_added(), Tone::notice});
            return;
        }
        const words::Entry entry = words::tidy(*word, *clue);
        const auto old_clue = entry.clue.empty() ? store::OldClue::keep : store::OldClue::replace;
        add_entries(store(), {entry}, old_clue, report_to(frontend_));
    }

    void remove_word() {
        if (const auto word = ask_word(messages::ask_word_to_remove())) {
            remove_entries(store(), {*word}, report_to(frontend_));
        }
    }

    Config config_;
    const Config& at_start_;
    profile::Profile& profile_;
    const os::Clock& clock_;
    MenuFrontend& frontend_;
};

} // namespace

void run_menu(const Config& config, profile::Profile& profile, const os::Clock& clock,
              MenuFrontend& frontend) {
    HomeMenu(config, profile, clock, frontend).run();
}

} // namespace hangman::app
