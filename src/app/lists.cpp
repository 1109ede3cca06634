#include "hangman/app/lists.hpp"

#include "hangman/app/list_loading.hpp"
#include "hangman/app/settings.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/os/text_file.hpp"
#include "hangman/profile/players.hpp"
#include "hangman/profile/settings_file.hpp"
#include "hangman/store/built_in.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/lines.hpp"
#include "hangman/words/sections.hpp"

namespace hangman::app {
namespace {

ListSummary summarise(const store::WordStore& store) try {
    const words::WordList list = read_list(store);
    const std::string_view first = text::first_line(list.text());
    const words::LineParts parts = words::parse_line(first);
    const bool has_title = first.starts_with('#') && !is_list_setting(parts) && !heading_in(parts);
    return {store.location(), list.size(),
            std::string(has_title ? text::trim(first.substr(1)) : ""),
            store::is_out_of_date(list, store.location()), !list.sections().empty()};
} catch (const Error& failure) {
    return {store.location(), std::nullopt, std::string(text::first_line(failure.what()))};
}

/// Throws if home can't be read, as a list might then only seem to be missing.
bool has_file(const store::Location& list) {
    std::ignore = symlink_status(list.path);
    return !store::WordStore(list).is_missing();
}

store::WordStore own_list(const store::Location& list) {
    if (!has_file(list) && list.built_in) {
        throw Error(messages::only_built_in({{"list", list.name}}));
    }
    store::WordStore store(list);
    store.require_file();
    return store;
}

void report_built_in(const store::Location& list, const Reporter& report) {
    if (list.built_in) {
        report(messages::built_in_remains({{"list", list.name}}));
    }
}

} // namespace

std::vector<ListSummary> summarise_lists(const store::WordStore& in_use) {
    const store::Location& location = in_use.location();
    std::vector<ListSummary> summaries;
    std::error_code unreadable;
    if (is_regular_file(location.path, unreadable) && !store::identify(location).is_in_home()) {
        summaries.push_back(summarise(in_use));
    }
    for (const store::Location& known : store::known_lists(location.home)) {
        const bool is_in_use = known.path == location.path;
        summaries.push_back(summarise(store::WordStore(
            location.sibling(known.name), is_in_use ? in_use.encoding() : std::nullopt)));
    }
    return summaries;
}

store::Location list_named(const store::Location& in_use, const std::string& name) {
    if (name.empty() || name.starts_with('.') || name == "-" ||
        name.find('/') != std::string::npos || text::printable(name) != name) {
        throw Error(messages::bad_list_name({{"list", name}}));
    }
    // Someone who types the file's name means the list in it.
    const bool is_file_name = name.ends_with(".txt") && !has_file(in_use.sibling(name));
    return in_use.sibling(is_file_name ? os::Path(name).stem().string() : name);
}

store::Location unused_list_named(const store::Location& in_use, const std::string& name) {
    store::Location list = list_named(in_use, name);
    if (has_file(list) || list.built_in) {
        throw Error(messages::name_taken({{"list", list.name}}));
    }
    return list;
}

void rename_list(const store::Location& list, const store::Location& target,
                 const Reporter& report) {
    own_list(list).rename_to(target);
    for (const profile::Player& player : profile::Players(list.home).with_removed()) {
        if (const profile::SettingsFile file(player.folder); is_saved_list(list, file)) {
            file.save({{"list", target.name}});
        }
    }
    report(messages::renamed({{"old", list.name}, {"new", target.name}}));
    report_built_in(list, report);
}

void delete_list(const store::Location& list, const Reporter& report) {
    const os::Path backup = own_list(list).set_aside();
    report(messages::deleted({{"list", list.name}, {"file", os::shown_path(backup)}}));
    report_built_in(list, report);
}

} // namespace hangman::app
