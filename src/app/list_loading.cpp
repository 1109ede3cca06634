#include "hangman/app/list_loading.hpp"

#include "hangman/importer/importer.hpp"
#include "hangman/log/log.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/words/junk.hpp"

#include <fmt/format.h>

namespace hangman::app {
namespace {

void warn_of_faults(const words::WordList& list, const store::Location& location) {
    const messages::Argument shown{"list", location.shown()};
    for (const words::SkippedLine& line : list.first_skipped()) {
        log::warn(messages::line_skipped(
            {shown, {"line", line.number}, {"reason", describe(line.fault)()}}));
    }
    if (const std::size_t more = list.skipped_count() - list.first_skipped().size(); more > 0) {
        log::warn(messages::more_lines_skipped(more, {shown}));
    }
    if (const messages::Text format =
            location.other_format.empty() ? importer::format_resembled(list) : messages::Text();
        !format.empty()) {
        log::warn(messages::looks_like_format({shown, {"format", format()}}));
    } else if (const auto junk = words::junk_in(list)) {
        log::warn(messages::looks_like_junk(
            {shown, {"junk", describe(junk->kind)()}, {"word", importer::excerpt(junk->example)}}));
    }
}

} // namespace

store::WordStore open_list(store::Location location, text::NamedEncoding encoding) {
    location.other_format = importer::format_of_name(location.path);
    return store::WordStore(std::move(location), std::move(encoding));
}

words::WordList read_list(const store::WordStore& store) {
    return store.location().other_format.empty() || store.is_missing()
               ? store.read()
               : importer::import_as_list(store.location().path, store.encoding());
}

words::WordList load_list(const store::WordStore& store, store::Commit commit) {
    try {
        if (commit == store::Commit::write) {
            store.require_file();
        }
    } catch (const store::EditRefused& refusal) {
        log::warn(messages::using_built_in({{"reason", refusal.what()}}));
    }
    const store::Location& location = store.location();
    words::WordList list = read_list(store);
    log::debug(fmt::format("{}: {} entries", location.shown(), list.size()));
    if (list.text() !=
        location.built_in) { // A built-in list is sound, and most games start on one.
        warn_of_faults(list, location);
    }
    if (list.empty() && list.skipped_count() > 0) {
        throw Error(messages::all_skipped({{"list", location.shown()}}));
    }
    return list;
}

words::WordList load_playable(const store::WordStore& store, store::Commit commit) {
    words::WordList list = load_list(store, commit);
    if (list.empty()) {
        throw Error(messages::no_entry({{"list", store.location().shown()}}) +
                    (store.location().built_in ? '\n' + messages::refill_built_in() : ""));
    }
    return list;
}

} // namespace hangman::app
