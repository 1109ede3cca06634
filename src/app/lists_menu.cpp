#include "app/menu_pages.hpp"
#include "hangman/app/export.hpp"
#include "hangman/app/import.hpp"
#include "hangman/app/list_loading.hpp"
#include "hangman/app/lists.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/store/built_in.hpp"

#include <algorithm>

namespace hangman::app {
namespace {

class ListsMenu {
public:
    explicit ListsMenu(MenuState& state)
        : state_(state), report_(report_to(state.frontend)),
          lists_(summarise_lists(state.at_start.store)) {}

    void run() {
        MenuActions actions;
        for (const ListSummary& list : lists_) {
            actions.push_back(action_for(list, &ListsMenu::use));
            if (actions.back().is_current && list.has_sections) {
                const std::string section = state_.config.only_section();
                actions.push_back({{messages::section(),
                                    section.empty() ? messages::all_sections() : section, 's'},
                                   [&] { choose_section(); }});
            }
        }
        actions.push_back({{messages::save_copy(), "", 'c'}, [&] { save_copy(); }});
        if (state_.config.rules.may_edit) {
            add_edits(actions);
        }
        state_.offer({messages::list()}, actions);
    }

    void add_edits(MenuActions& actions) {
        actions.push_back({{messages::new_list(), "", 'n'}, [&] { create(); }});
        actions.push_back({{messages::import_file(), "", 'i'}, [&] { import_file(); }});
        actions.push_back({{messages::rename_list(), "", 'r'},
                           [&] { offer_own(messages::rename_list(), &ListsMenu::rename); }});
        actions.push_back({{messages::delete_list(), "", 'd'},
                           [&] { offer_own(messages::delete_list(), &ListsMenu::set_aside); }});
        if (const auto& deleted = state_.last_deleted) {
            actions.push_back({{messages::bring_back({{"list", deleted->name}}), "", 'b'},
                               [&] { bring_back(); }});
        }
    }

    void offer_one(const std::string& name) {
        const auto wanted = std::ranges::find_if(lists_, [&](const ListSummary& list) {
            return list.location.in_home && list.location.name == name;
        });
        if (wanted != lists_.end() && !is_in_use(wanted->location)) {
            state_.offer({messages::which_list()},
                         {action_for(*wanted, &ListsMenu::use), {{state_.list().name}, [] {}}});
        }
    }

private:
    using Operation = void (ListsMenu::*)(const store::Location&);

    [[nodiscard]] bool is_in_use(const store::Location& list) const {
        return is_same_list(list, state_.list());
    }

    MenuAction action_for(const ListSummary& list, Operation operation) {
        std::string size = list.size ? messages::entries(*list.size) : messages::unreadable();
        size = list.is_out_of_date ? messages::out_of_date({{"entries", size}}) : size;
        return {{list.location.name, list.about.empty() ? size : size + ". " + list.about},
                [&, operation] { (this->*operation)(list.location); },
                is_in_use(list.location)};
    }

    /// Offers the lists that have a file in home.
    void offer_own(const std::string& title, Operation operation) {
        MenuActions actions;
        for (const ListSummary& list : lists_) {
            if (list.location.in_home && !store::WordStore(list.location).is_missing()) {
                actions.push_back(action_for(list, operation));
            }
        }
        if (actions.empty()) {
            throw Error(messages::no_own_lists());
        }
        state_.offer({.title = title, .has_picture = false}, actions);
    }

    void use(const store::Location& list) {
        if (is_in_use(list)) {
            return;
        }
        state_.config.sections.clear();
        state_.config.choose_list(list);
        if (is_same_list(list, state_.at_start.store.location())) {
            state_.config.store = state_.at_start.store;
            state_.config.list_was_chosen = state_.at_start.list_was_chosen;
        }
    }

    void choose_section() {
        const words::WordList list = load_list(state_.store());
        std::vector<std::string>& chosen = state_.config.sections;
        MenuActions actions = section_actions(list, state_.config.only_section(),
                                              [&](const std::string& name) { chosen = {name}; });
        actions.push_back({{messages::all_sections(), messages::entries(list.size()), 'a'},
                           [&] { chosen.clear(); },
                           chosen.empty()});
        state_.offer({messages::section()}, actions);
    }

    /// Asks for a name that no list has.
    std::optional<store::Location> ask_name(const std::string& question) {
        const auto name = state_.ask_text({question});
        return name ? std::optional(unused_list_named(state_.list(), *name)) : std::nullopt;
    }

    void create() {
        if (const auto list = ask_name(messages::ask_list_name())) {
            add_entries(store::WordStore(*list), {}, store::OldClue::fill, report_);
            use(*list);
            manage_words(state_);
        }
    }

    /// The file is read before anything more is asked, and is asked for again if it can't be.
    void import_file() {
        std::optional<Import> import;
        std::optional<os::Path> file;
        const auto read = [&](ColumnSource columns) {
            import = Import({.sources = {file->string()}, .columns = columns}, state_.list().home,
                            state_.dialog());
        };
        while (!import) {
            file = state_.ask_path(messages::ask_file());
            if (!file) {
                return;
            }
            state_.attempt([&] { read(ColumnSource::found); });
        }
        const auto merge = [&] {
            import->merge_into(state_.store());
            manage_words(state_);
        };
        const auto merge_into_new = [&] {
            if (const auto list = ask_name(messages::ask_list_name())) {
                import->merge_into(store::WordStore(*list));
                use(*list);
                manage_words(state_);
            }
        };
        const MenuActions actions{
            {{messages::into_new_list()}, merge_into_new},
            {{state_.list().name}, merge},
            {{messages::pick_columns()}, [&] { read(ColumnSource::picked); }}};
        while (state_.offer({messages::import_into()}, actions) == actions.size() - 1) {
        }
    }

    /// The file's name says whether it is a word file, or what `list --csv` or `--json` prints.
    void save_copy() {
        const words::WordList list = load_list(state_.store());
        const auto content = [&](const os::Path& path, const Write& write) {
            const std::string ending = text::lower(path.extension().string());
            const std::vector<words::Index> all = words::indices_below(list.size());
            ending == ".csv"    ? export_csv(list, all, write)
            : ending == ".json" ? export_json(list, all, write)
                                : write(list.text());
        };
        state_.save_file(state_.list().path.stem().string() + ".txt", content);
    }

    void rename(const store::Location& list) {
        if (const auto target = ask_name(messages::ask_new_name({{"name", list.name}}))) {
            const bool was_in_use = is_in_use(list);
            rename_list(list, *target, report_);
            if (was_in_use) {
                state_.config.choose_list(*target);
            }
        }
    }

    void set_aside(const store::Location& list) {
        const bool was_in_use = is_in_use(list);
        delete_list(list, report_);
        state_.last_deleted = list;
        state_.frontend.say({messages::undelete_in_menu()});
        if (was_in_use) {
            state_.config.sections.clear();
            state_.config.store = store::WordStore(list.sibling(store::default_list));
            state_.config.list_was_chosen = false;
        }
    }

    void bring_back() {
        const store::Location list = *std::exchange(state_.last_deleted, std::nullopt);
        undo_edit(store::WordStore(list), report_, store::EditSummary::Kind::delete_list);
        use(list);
    }

    MenuState& state_;
    const Reporter report_;
    const std::vector<ListSummary> lists_;
};

} // namespace

void offer_list(MenuState& state, const std::string& name) {
    ListsMenu(state).offer_one(name);
}

void manage_lists(MenuState& state) {
    ListsMenu(state).run();
}

} // namespace hangman::app
