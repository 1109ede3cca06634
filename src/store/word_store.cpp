#include "hangman/store/word_store.hpp"

#include "hangman/importer/importer.hpp"
#include "hangman/log/log.hpp"
#include "hangman/log/progress.hpp"
#include "hangman/messages/lists.hpp"
#include "hangman/store/errors.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/join.hpp"
#include "hangman/words/search.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangman::store {
namespace {

namespace fs = std::filesystem;

void warn_of_skipped_lines(const words::WordList& list, const std::string& shown) {
    for (const words::SkippedLine& line : list.first_skipped()) {
        log::warn(messages::line_skipped(
            {{"list", shown}, {"line", line.number}, {"reason", describe(line.fault)}}));
    }
    if (const std::size_t more = list.skipped_count() - list.first_skipped().size(); more > 0) {
        log::warn(messages::more_lines_skipped(more, {{"list", shown}}));
    }
}

void warn_of_other_format(const words::WordList& list, const std::string& shown) {
    if (const importer::Format* format = importer::format_resembled(list.text())) {
        log::warn(messages::looks_like_format({{"list", shown}, {"format", format->description}}));
    }
}

void require_valid(const words::Entry& entry) {
    if (const auto fault = words::fault_in(entry)) {
        const std::string word = text::shorten(text::printable(entry.word), 60);
        throw InvalidEntry(messages::cannot_add({{"word", word}, {"reason", describe(*fault)}}),
                           fault == words::Fault::holds_separator ? Remedy::give_clue_separately
                                                                  : Remedy::none);
    }
}

[[noreturn]] void throw_absent(const std::vector<std::string>& absent, const WordFile& file,
                               const std::string& shown) {
    constexpr std::size_t most_named = 5;
    const words::WordList list{std::string(file.text())};
    std::string message;
    for (std::size_t i = 0; i < std::min(absent.size(), most_named); ++i) {
        const std::string word = text::shorten(text::printable(absent[i]), words::longest_entry);
        const auto near = words::nearest(list, word);
        message += (i == 0 ? "" : "\n") +
                   (near ? messages::absent_but_near : messages::absent)(
                       {{"word", word}, {"list", shown}, {"near", near.value_or("")}});
    }
    if (absent.size() > most_named) {
        message += '\n' + messages::more_absent({{"number", absent.size() - most_named}});
    }
    throw NotInList(message + ' ' + messages::not_removed());
}

std::string read_locked(const os::LockedFile& file, const os::Path& path) {
    try {
        return file.read(importer::largest_file);
    } catch (const std::system_error& failure) {
        importer::throw_unreadable(path, failure.code());
    }
}

} // namespace

words::WordList WordStore::peek() const {
    if (is_missing()) {
        if (!location_.built_in) {
            throw_missing();
        }
        return words::WordList(std::string(*location_.built_in));
    }
    if (importer::format_of_name(location_.path) != nullptr) {
        return importer::import_as_list(location_.path, encoding_);
    }
    const log::Progress progress(messages::reading({{"list", location_.name}}));
    return words::WordList(importer::read_text(location_.path, encoding_));
}

words::WordList WordStore::load(Commit commit) const {
    try {
        if (commit == Commit::write) {
            require_file();
        }
    } catch (const EditRefused& refusal) {
        log::warn(messages::using_built_in({{"reason", refusal.what()}}));
    }
    words::WordList list = peek();
    log::debug(fmt::format("{}: {} entries", location_.shown(), list.size()));
    warn_of_skipped_lines(list, location_.shown());
    if (importer::format_of_name(location_.path) == nullptr) {
        warn_of_other_format(list, location_.shown());
    }
    if (list.empty() && list.skipped_count() > 0) {
        throw NothingToPlay(messages::all_skipped({{"list", location_.shown()}}));
    }
    return list;
}

words::WordList WordStore::load_playable(Commit commit) const {
    words::WordList list = load(commit);
    if (list.empty()) {
        throw NothingToPlay(messages::no_entry({{"list", location_.shown()}}),
                            location_.built_in ? Remedy::refill_built_in : Remedy::add_entries);
    }
    return list;
}

void WordStore::require_file() const {
    if (!is_missing()) {
        return;
    }
    if (!location_.built_in) {
        throw_missing();
    }
    edit([](WordFile&, const os::LockedFile&) {});
}

void WordStore::require_editable() const {
    require_word_file();
    require_file();
}

WordStore::Added WordStore::add(std::span<const words::Entry> entries, OldClue old_clue,
                                Commit commit) const {
    std::ranges::for_each(entries, require_valid);
    require_word_file();
    Added result;
    if (commit == Commit::dry_run) {
        result.created = is_missing() && !location_.built_in;
        WordFile file(is_missing() ? std::string(location_.built_in.value_or(""))
                                   : importer::read_bytes(location_.path),
                      encoding_, location_.shown());
        result.additions = add_entries(file, entries, old_clue);
        file.pieces(); // Refuses what the real edit would.
        return result;
    }
    edit([&](WordFile& file, const os::LockedFile& locked) {
        result.additions = add_entries(file, entries, old_clue);
        result.created = !locked.exists() && !location_.built_in;
    });
    return result;
}

std::vector<words::Entry> WordStore::remove(std::span<const std::string> unwanted) const {
    require_editable();
    Removal removal;
    edit([&](WordFile& file, const os::LockedFile&) {
        removal = remove_entries(file, unwanted);
        if (!removal.absent.empty()) {
            throw_absent(removal.absent, file, location_.shown());
        }
    });
    return removal.removed;
}

WordStore::Fixed WordStore::fix() const {
    require_editable();
    Fixed result;
    edit([&](WordFile& file, const os::LockedFile& locked) {
        result = {repair(file), std::nullopt};
        if (file.is_changed()) {
            file.pieces(); // A refusal should leave no backup behind.
            result.backup = locked.back_up(file.bytes());
        }
    });
    return result;
}

bool WordStore::is_missing() const {
    std::error_code cause;
    const auto type = fs::status(location_.path, cause).type();
    return type == fs::file_type::not_found || (type == fs::file_type::none && location_.built_in);
}

void WordStore::throw_missing() const {
    const std::string names = text::join(known_lists(location_.home), ", ", &Location::name);
    throw NoSuchList(messages::no_such_list({{"list", location_.shown()}, {"names", names}}),
                     Remedy::start_list);
}

void WordStore::require_word_file() const {
    std::error_code unknown;
    const auto status = fs::status(location_.path, unknown);
    if (is_directory(status)) {
        importer::throw_unreadable(location_.path, std::make_error_code(std::errc::is_a_directory));
    }
    if (const importer::Format* format = importer::format_of_name(location_.path)) {
        throw EditRefused(messages::cannot_edit_format(
            {{"list", location_.shown()}, {"format", format->description}}));
    }
    if (is_other(status)) {
        throw EditRefused(messages::cannot_edit_pipe({{"list", location_.shown()}}));
    }
}

void WordStore::edit(const Change& change) const {
    constexpr int most_tries = 20;
    const auto refused = [&](std::string_view cause) {
        return EditRefused(
            messages::cannot_write({{"list", location_.shown()}, {"reason", cause}}));
    };
    const log::Progress progress(messages::editing({{"list", location_.name}}));
    try {
        if (location_.in_home) {
            fs::create_directories(location_.path.parent_path());
        }
        for (int tries = 0; tries < most_tries; ++tries) {
            os::LockedFile locked(location_.path);
            const bool is_first_use = !locked.exists() && location_.built_in;
            WordFile file(is_first_use ? std::string(*location_.built_in)
                                       : read_locked(locked, location_.path),
                          is_first_use ? text::NamedEncoding{} : encoding_, location_.shown());
            change(file, locked);
            if ((locked.exists() && !file.is_changed()) || locked.replace(file.pieces())) {
                return;
            }
            log::debug("another program saved the list meanwhile; starting again");
        }
    } catch (const os::CannotReplace& refusal) {
        throw refused(refusal.what());
    } catch (const std::system_error& failure) {
        throw refused(failure.code().message());
    }
    throw refused(messages::keeps_changing());
}

} // namespace hangman::store
