#include "app/menu_pages.hpp"
#include "hangman/app/history.hpp"
#include "hangman/app/list_loading.hpp"
#include "hangman/app/narrator.hpp"
#include "hangman/app/play.hpp"
#include "hangman/app/report_export.hpp"
#include "hangman/app/settings.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/messages/players.hpp"
#include "hangman/messages/stats.hpp"
#include "hangman/profile/progress.hpp"
#include "hangman/profile/query.hpp"
#include "hangman/words/flip.hpp"

namespace hangman::app {
namespace {

using profile::Grouping;

class ResultsMenu {
public:
    explicit ResultsMenu(MenuState& state)
        : state_(state), all_(state.players().all()), query_{{state.player}} {}

    MenuActions actions() {
        const std::string every = messages::every_one();
        MenuActions actions{
            {{messages::summary()},
             [this] {
                 state_.frontend.show_stats(summarise(query_, state_.today()), query_.scope());
             }},
            table(Grouping::word),
            table(Grouping::list),
            table(Grouping::section),
            table(Grouping::day),
            {{messages::coming_week()}, [this] { show_coming_week(); }},
            {{messages::since(),
              query_.since ? game::date_of(*query_.since) : messages::the_start(), 't'},
             [this] { choose_start(); }},
            {{messages::list(), query_.list ? query_.list->name : every, 'l'},
             [this] { choose_list(); }},
            {{messages::section(), query_.sections.empty() ? every : query_.sections.front(), 's'},
             [this] { choose_section(); }}};
        if (all_.size() > 1) {
            const auto who = query_.players.size() > 1 ? every : query_.players[0].shown_name();
            actions.insert(actions.begin() + 1, table(Grouping::player));
            actions.push_back({{messages::player(), who, 'p'}, [this] { choose_player(); }});
        }
        actions.push_back({{messages::save_csv(), "", 'v'}, [this] { save_csv(); }});
        actions.push_back({{messages::save_results(), "", 'm'}, [this] { save_results(); }});
        actions.push_back({{messages::collect_results(), "", 'c'}, [this] { collect_results(); }});
        return actions;
    }

private:
    /// A table of players covers everyone, as it is there to compare them.
    [[nodiscard]] profile::Query query_for(Grouping grouping) const {
        profile::Query query = query_;
        query.players = grouping == Grouping::player ? all_ : query.players;
        return query;
    }

    MenuAction table(Grouping grouping) {
        return {{title_of(grouping)}, [this, grouping] {
                    const profile::Query query = query_for(grouping);
                    state_.frontend.show_stats(break_down(query, grouping), query.scope());
                }};
    }

    void save_csv() {
        MenuActions actions;
        const auto add = [&](const std::string& label, const std::string& name, const auto& csv) {
            const auto content = [csv](const os::Path&, const Write& write) { csv(write); };
            actions.push_back({{label}, [=, this] { state_.save_file(name + ".csv", content); }});
        };
        using enum Grouping;
        for (const Grouping grouping : {player, word, list, section, day}) {
            add(title_of(grouping),
                "by-" + std::string(profile::grouping_names[static_cast<std::size_t>(grouping)]),
                [this, grouping](const Write& write) {
                    write(to_csv(break_down(query_for(grouping), grouping)));
                });
        }
        add(messages::every_round(), "rounds",
            [this](const Write& write) { export_rounds_as_csv(query_.rounds(), write); });
        // A word's progress is one player's, and comes from all its rounds in the list.
        if (query_.players.size() == 1 && query_.sections.empty() && !query_.since) {
            add(messages::practised_words(), "progress", [this](const Write& write) {
                write(to_csv(practised_words(profile::History(query_.players[0]), query_.list,
                                             state_.today())));
            });
        }
        state_.offer({messages::save_csv()}, actions);
    }

    /// It saves all the player's rounds, whatever the filters, under a name that tells whose they
    /// are.
    void save_results() {
        if (profile::Query{{state_.player}}.rounds().empty()) {
            return state_.frontend.say({messages::no_rounds(), Tone::notice});
        }
        if (state_.player.number) {
            const auto name = state_.ask_text({messages::ask_own_name()});
            if (!name) {
                return;
            }
            state_.player = state_.players().rename(state_.player, *name);
            reload_players();
        }
        state_.save_file(state_.player.name + ".json", [&](const os::Path&, const Write& write) {
            export_rounds(profile::Query{{state_.player}}.rounds(), Unnamed::null, write);
        });
    }

    void collect_results() {
        if (const auto path = state_.ask_path(messages::ask_results_file())) {
            merge_histories(state_.list().home, {path->string()}, std::nullopt, state_.report);
            reload_players();
        }
    }

    void reload_players() {
        const bool is_of_all = query_.players.size() > 1;
        all_ = state_.players().all();
        query_.players = is_of_all ? all_ : std::vector{state_.player};
    }

    /// It is about the list and section that the filters name, or else those that are in play.
    void show_coming_week() {
        const profile::Player& player =
            query_.players.size() == 1 ? query_.players[0] : state_.player;
        const bool is_other = query_.list && query_.list->name != state_.list().name;
        const auto store =
            is_other ? store::WordStore(state_.list().sibling(query_.list->key)) : state_.store();
        // A list that is deleted or outside home has no file here, so all its cards count.
        if (is_other && store.is_missing() && !store.location().built_in) {
            return state_.frontend.show_stats(coming_week(state_, player, *query_.list, {}),
                                              profile::Query{{player}}.scope());
        }
        const auto& sections =
            query_.list || !query_.sections.empty() ? query_.sections : state_.config.sections;
        state_.frontend.show_stats(coming_week(state_, player, identify(store.location()),
                                               store.narrowed(read_list(store), sections)),
                                   profile::Query{{player}, {}, sections}.scope());
    }

    void choose_start() {
        const game::Day today = state_.today();
        const auto from = [&](messages::Text name, std::optional<game::Day> day) {
            return MenuAction{{name(), day ? game::date_of(*day) : ""},
                              [this, day] { query_.since = day; }};
        };
        state_.offer({messages::since()},
                     {from(messages::the_start, std::nullopt), from(messages::today, today),
                      from(messages::this_week, game::start_of_week(today)),
                      from(messages::last_7_days, today - 6),
                      from(messages::last_30_days, today - 29)});
    }

    /// Offers the groups that have rounds. Choosing all of them gives "".
    void choose_group(const std::string& title, const profile::Breakdown& groups,
                      const std::function<void(const std::string&)>& use) {
        MenuActions actions{{{messages::every_one()}, [&] { use(""); }}};
        for (const auto& row : groups.rows) {
            actions.push_back({{row.name, messages::rounds(row.played())}, [&] { use(row.name); }});
        }
        state_.offer({.title = title, .has_names = true}, actions);
    }

    void choose_list() {
        choose_group(messages::list(), break_down({all_}, Grouping::list), [&](const auto& name) {
            const store::ListId list{name, os::Path(name).filename().string()};
            query_.list = name.empty() ? std::nullopt : std::optional(list);
            query_.sections.clear();
        });
    }

    void choose_section() {
        choose_group(messages::section(), break_down({all_, query_.list}, Grouping::section),
                     [&](const auto& name) { query_.sections.assign(name.empty() ? 0 : 1, name); });
    }

    void choose_player() {
        MenuActions actions{{{messages::every_one()}, [&] { query_.players = all_; }}};
        for (const profile::Player& player : all_) {
            actions.push_back({{player.shown_name()}, [&] { query_.players = {player}; }});
        }
        state_.offer({.title = messages::player(), .has_names = true}, actions);
    }

    MenuState& state_;
    std::vector<profile::Player> all_;
    profile::Query query_;
};

} // namespace

ComingWeek coming_week(const MenuState& state, const profile::Player& player,
                       const store::ListId& id, std::optional<words::WordList> list) {
    const bool is_playing = player.folder == state.player.folder;
    const match::Rules rules =
        is_playing
            ? state.config.rules
            : with_settings(state.at_start, profile::SettingsFile(player.folder), SettingsUse::menu)
                  .rules;
    ComingWeek week{id.name, day_of_practice(state.clock())};
    game::Cards cards = cards_of(profile::History(player, store::Commit::dry_run), id, week.today);
    if (list && !cards.empty() && rules.side == game::Side::clue) {
        list = words::flip(*list).list;
    }
    game::Cards in_play = list ? game::Cards() : cards;
    for (words::Index index = 0; list && !cards.empty() && index < list->size(); ++index) {
        in_play.insert(cards.extract(game::card_key(list->word(index), rules.side)));
    }
    for (const auto& [key, card] : in_play) {
        const auto days = card.is_due(week.today) ? 0
                                                  : static_cast<std::size_t>(card.due()) -
                                                        static_cast<std::size_t>(week.today);
        if (days < week.due.size()) {
            ++week.due[days];
        }
    }
    return week;
}

void show_results(MenuState& state) {
    ResultsMenu menu(state);
    state.offer_until_left(messages::results, [&] { return menu.actions(); });
}

} // namespace hangman::app
