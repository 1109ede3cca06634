#include "hangman/app/lists.hpp"

#include "hangman/log/log.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/text/display.hpp"

namespace hangman::app {

store::Location list_named(const os::Path& home, const std::string& name) {
    if (name.empty() || name.starts_with('.') || name == "-" ||
        name.find('/') != std::string::npos || text::printable(name) != name) {
        throw Error(messages::bad_list_name({{"list", name}}));
    }
    return store::locate_in_home(home, name);
}

void require_unused(const store::Location& list) {
    if (list.built_in || !store::WordStore(list, std::nullopt).is_missing()) {
        throw Error(messages::name_taken({{"list", list.name}}));
    }
}

void create_list(const store::Location& list, const Reporter& report) {
    require_unused(list);
    add_entries({list, std::nullopt}, {}, store::OldClue::fill, report);
}

void rename_list(const store::Location& list, const store::Location& target,
                 profile::Profile& profile, const Reporter& report) {
    require_unused(target);
    const store::ListId before = identify(list);
    store::WordStore(list, std::nullopt).rename_to(target);
    try {
        profile.rename_list(before, identify(target));
    } catch (const std::runtime_error& failure) {
        log::warn(messages::progress_not_moved({{"reason", failure.what()}}));
    }
    report(messages::renamed({{"old", list.name}, {"new", target.name}}));
}

void delete_list(const store::Location& list, const Reporter& report) {
    const os::Path backup = store::WordStore(list, std::nullopt).set_aside();
    report(messages::deleted({{"list", list.name}, {"file", importer::shown_path(backup)}}));
}

} // namespace hangman::app
