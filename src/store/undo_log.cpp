#include "store/undo_log.hpp"

#include "hangman/log/log.hpp"
#include "hangman/text/display.hpp"
#include "hangman/words/sort.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <vector>

namespace hangman::store {
namespace {

os::Path undo_folder(const os::Path& home, const std::string& key) {
    return home / "undo" / fmt::format("{:016x}", hash_of(key));
}

std::uint64_t number_of(const os::Path& record) {
    return text::whole_number(record.filename().native()).value_or(0);
}

std::optional<UndoRecord> read_record(const os::Path& file) {
    return parse_undo_record(os::read_if_present(file, SIZE_MAX).value_or(""));
}

std::vector<os::Path> newest_first(const os::Path& folder) {
    std::vector<os::Path> files = os::paths_in(folder);
    std::erase_if(files, [](const os::Path& file) { return number_of(file) == 0; });
    words::sort_by(files, std::greater(), number_of);
    return files;
}

void move_in_as_newest(const os::Path& record, const os::Path& folder) {
    const std::vector<os::Path> kept = newest_first(folder);
    rename(record, folder / std::to_string(kept.empty() ? 1 : number_of(kept.front()) + 1));
}

/// A new folder pushes out the one that was changed longest ago, if there are too many.
void make_folder(const os::Path& folder) {
    if (create_directories(folder)) {
        std::vector<os::Path> others = os::paths_in(folder.parent_path());
        std::erase_if(
            others, [&](const os::Path& other) { return other == folder || !is_directory(other); });
        if (std::error_code gone; others.size() >= UndoLog::most_lists) {
            const auto time_of = [&](const os::Path& other) {
                return last_write_time(other, gone);
            };
            remove_all(std::ranges::min(others, {}, time_of), gone);
        }
    }
}

} // namespace

UndoLog::UndoLog(const os::Path& home, const std::string& key) : folder_(undo_folder(home, key)) {}

UndoLog::UndoLog(const Location& list) {
    const ListId id = identify(list);
    // Records go by the file's path if they are from before it had a link in home, or if
    // release 1.1 made them.
    folder_ = undo_folder(list.home, id.key);
    std::error_code absent;
    if (exists(folder_, absent)) {
        return;
    }
    for (const os::Path& path : {"." / relative(id.file, list.home, absent), id.file}) {
        if (const os::Path earlier = undo_folder(list.home, path.string());
            exists(earlier, absent)) {
            folder_ = earlier;
            return;
        }
    }
}

std::optional<os::GameLock> UndoLog::lock(const os::Path& home) {
    std::error_code absent; // A home that is yet to be made has no records to guard.
    return is_directory(home, absent)
               ? std::make_optional<os::GameLock>(home / "undo/.lock", os::GameLock::IfBusy::wait)
               : std::nullopt;
}

void UndoLog::recover(Checksum now) const {
    if (exists(staged_file())) {
        const auto record = read_record(staged_file());
        finish(record && (record->before != now || record->after == now));
    }
}

void UndoLog::stage(const UndoRecord& record) const try {
    make_folder(folder_);
    // It is not synced: a record that a power cut damages is refused, and the list is safe.
    os::write_all(os::File(staged_file(), O_WRONLY | O_CREAT | O_TRUNC, 0600).descriptor(),
                  serialise(record));
} catch (const std::system_error&) {
    finish(false);
    throw;
}

void UndoLog::finish(bool list_has_edit) const try {
    if (!list_has_edit) {
        remove(staged_file());
        return;
    }
    move_in_as_newest(staged_file(), folder_);
    const std::vector<os::Path> kept = newest_first(folder_);
    for (std::size_t age = 0, bytes = 0; age < kept.size(); ++age) {
        bytes += file_size(kept[age]);
        if (age > 0 && (age >= most_records || bytes > most_bytes)) {
            remove(kept[age]);
        }
    }
} catch (const std::system_error& failure) {
    log::debug(failure.what());
}

UndoLog::Last UndoLog::last() const {
    const std::vector<os::Path> kept = newest_first(folder_);
    return kept.empty() ? Last() : Last{kept.front(), read_record(kept.front())};
}

void UndoLog::move_to(const UndoLog& other) const {
    std::vector<os::Path> own = newest_first(folder_);
    own.erase(std::ranges::find_if(own, is_deletion, read_record), own.end());
    for (const os::Path& file : std::views::reverse(own)) {
        make_folder(other.folder_);
        move_in_as_newest(file, other.folder_);
    }
}

} // namespace hangman::store
