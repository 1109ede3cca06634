#include "app/menu_pages.hpp"
#include "hangman/app/export.hpp"
#include "hangman/app/import.hpp"
#include "hangman/app/list_loading.hpp"
#include "hangman/app/lists.hpp"
#include "hangman/messages/menu.hpp"
#include "hangman/profile/settings_file.hpp"
#include "hangman/store/built_in.hpp"
#include "hangman/text/shell.hpp"

namespace hangman::app {
namespace {

using ListOperation = void (*)(MenuState&, const store::Location&);

MenuAction list_action(MenuState& state, const ListSummary& list, ListOperation operation) {
    std::string size = list.size ? messages::entries(*list.size) : messages::unreadable();
    size = list.is_out_of_date ? messages::out_of_date({{"entries", size}}) : size;
    return {{list.location.name, list.about.empty() ? size : size + ". " + list.about},
            [&, operation] { operation(state, list.location); },
            is_same_list(list.location, state.list())};
}

void use_list(MenuState& state, const store::Location& list) {
    if (is_same_list(list, state.list())) {
        // The default list may only have stood in for a saved one that is gone.
        if (const profile::SettingsFile file(state.player.folder);
            state.config.rules.is_interactive && !state.config.list_was_chosen &&
            !file.value_of("list").empty()) {
            file.save({{"list", ""}, {"section", ""}});
        }
        return;
    }
    state.config.sections.clear();
    state.config.choose_list(list);
    if (is_same_list(list, state.at_start.store.location())) {
        state.config.store = state.at_start.store;
        state.config.list_was_chosen = state.at_start.list_was_chosen;
    }
}

void choose_section(MenuState& state) {
    const words::WordList list = load_list(state.store());
    std::vector<std::string>& chosen = state.config.sections;
    const auto use = [&](const std::string& name) { chosen = {name}; };
    MenuActions actions = section_actions(list, state.config.only_section(), use);
    const MenuItem all{messages::all_sections(), messages::entries(list.size()), 'a'};
    actions.push_back({all, [&] { chosen.clear(); }, chosen.empty()});
    state.offer({.title = messages::section(), .has_names = true}, actions);
}

/// Asks for a name, and shows the words of the new list. It starts empty unless there is an import.
void start_list(MenuState& state, const std::optional<Import>& import) {
    if (const auto name = state.ask_text({messages::ask_list_name()})) {
        const store::WordStore list(unused_list_named(state.list(), *name));
        import ? import->merge_into(list)
               : ListEditor{list, state.report}.add({}, store::OldClue::fill);
        use_list(state, list.location());
        manage_words(state);
    }
}

/// The file is read before anything more is asked, and is asked for again if it can't be.
void import_file(MenuState& state) {
    std::optional<Import> import;
    std::optional<os::Path> file;
    const auto read = [&](ColumnSource columns) {
        import = Import({.sources = {file->string()}, .columns = columns}, state.list().home,
                        state.dialog());
    };
    while (!import) {
        file = state.ask_path(messages::ask_file());
        if (!file) {
            return;
        }
        state.attempt([&] { read(ColumnSource::found); });
    }
    const auto merge = [&] {
        import->merge_into(state.store());
        manage_words(state);
    };
    const MenuActions actions{{{messages::into_new_list()}, [&] { start_list(state, import); }},
                              {{state.list().name}, merge},
                              {{messages::pick_columns()}, [&] { read(ColumnSource::picked); }}};
    while (state.offer({messages::import_into()}, actions) == actions.size() - 1) {
    }
}

/// The file's name says whether it is a word file, or what `list --csv` or `--json` prints.
void save_copy(MenuState& state) {
    const words::WordList list = load_list(state.store());
    const auto content = [&](const os::Path& path, const Write& write) {
        const std::string ending = text::lower(path.extension().string());
        const std::vector<words::Index> all = words::indices_below(list.size());
        ending == ".csv"    ? export_csv(list, all, write)
        : ending == ".json" ? export_json(list, all, write)
                            : write(list.text());
    };
    state.save_file(state.list().path.stem().string() + ".txt", content);
}

void rename_own_list(MenuState& state, const store::Location& list) {
    if (const auto name = state.ask_text({messages::ask_new_name({{"name", list.name}})})) {
        const store::Location target = unused_list_named(state.list(), *name);
        const bool was_in_use = is_same_list(list, state.list());
        rename_list(list, target, state.report);
        if (was_in_use) {
            state.config.choose_list(target);
        }
    }
}

void delete_own_list(MenuState& state, const store::Location& list) {
    const bool was_in_use = is_same_list(list, state.list());
    delete_list(list, state.report);
    state.last_deleted = list;
    state.frontend.say({messages::undelete_in_menu({{"list", text::shell_word(list.name)}})});
    if (was_in_use) {
        state.config.sections.clear();
        state.config.store = store::WordStore(list.sibling(store::default_list));
        state.config.list_was_chosen = false;
    }
}

void bring_back_list(MenuState& state) {
    const store::Location list = *std::exchange(state.last_deleted, std::nullopt);
    ListEditor{store::WordStore(list), state.report}.undo(store::EditSummary::Kind::delete_list);
    use_list(state, list);
}

/// Offers the lists that have a file in home.
void offer_own_lists(MenuState& state, const std::vector<ListSummary>& lists, messages::Text title,
                     ListOperation operation) {
    MenuActions actions;
    for (const ListSummary& list : lists) {
        if (list.location.in_home && !store::WordStore(list.location).is_missing()) {
            actions.push_back(list_action(state, list, operation));
        }
    }
    if (actions.empty()) {
        throw Error(messages::no_own_lists());
    }
    state.offer({.title = title(), .has_picture = false, .has_names = true}, actions);
}

} // namespace

void offer_list(MenuState& state, const std::string& name) {
    for (const ListSummary& list : summarise_lists(state.at_start.store)) {
        if (list.location.in_home && list.location.name == name &&
            !is_same_list(list.location, state.list())) {
            const MenuAction keep{{state.list().name}, [] {}};
            state.offer({messages::which_list()}, {list_action(state, list, use_list), keep});
            return;
        }
    }
}

void manage_lists(MenuState& state) {
    const std::vector<ListSummary> lists = summarise_lists(state.at_start.store);
    MenuActions actions;
    for (const ListSummary& list : lists) {
        actions.push_back(list_action(state, list, use_list));
        if (actions.back().is_current && list.has_sections) {
            const std::string section = state.config.only_section();
            actions.push_back(
                {{messages::section(), section.empty() ? messages::all_sections() : section, 's'},
                 [&] { choose_section(state); }});
        }
    }
    actions.push_back({{messages::save_copy(), "", 'c'}, [&] { save_copy(state); }});
    if (state.config.rules.may_edit) {
        actions.push_back({{messages::new_list(), "", 'n'}, [&] { start_list(state, {}); }});
        actions.push_back({{messages::import_file(), "", 'i'}, [&] { import_file(state); }});
        actions.push_back(
            {{messages::rename_list(), "", 'r'},
             [&] { offer_own_lists(state, lists, messages::rename_list, rename_own_list); }});
        actions.push_back(
            {{messages::delete_list(), "", 'd'},
             [&] { offer_own_lists(state, lists, messages::delete_list, delete_own_list); }});
        if (const auto& deleted = state.last_deleted) {
            actions.push_back({{messages::bring_back({{"list", deleted->name}}), "", 'b'},
                               [&] { bring_back_list(state); }});
        }
    }
    state.offer({.title = messages::list(), .has_names = true}, actions);
}

} // namespace hangman::app
