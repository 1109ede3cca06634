#include "hangman/store/undo_log.hpp"

#include "hangman/importer/document.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>

namespace hangman::store {
namespace {

std::size_t number_of(const os::Path& record) {
    return importer::whole_number(record.filename().string()).value_or(0);
}

std::optional<UndoRecord> read_record(const os::Path& file) {
    return parse_undo_record(os::read_if_present(file, SIZE_MAX).value_or(""));
}

} // namespace

UndoLog::UndoLog(const os::Path& home, const std::string& key) {
    const std::string_view piece = key;
    folder_ = home / "undo" /
              fmt::format("{:016x}", static_cast<std::uint64_t>(checksum_of({&piece, 1})));
}

os::Path UndoLog::push(const UndoRecord& record) const {
    make_folder();

    std::vector<os::Path> kept = files();
    kept.push_back(next_file());
    // It is not synced: a record that a power cut damages is refused, and the list is safe.
    os::write_all(os::File(folder_ / "new", O_WRONLY | O_CREAT | O_TRUNC, 0600).descriptor(),
                  serialise(record));
    rename(folder_ / "new", kept.back());

    std::uintmax_t bytes = file_size(kept.back());
    for (std::size_t age = 1; age < kept.size(); ++age) {
        const os::Path& file = kept[kept.size() - 1 - age];
        bytes += file_size(file);
        if (age >= most_records || bytes > most_bytes) {
            remove(file);
        }
    }
    return kept.back();
}

std::optional<UndoLog::Last> UndoLog::last(Checksum now) const {
    for (std::vector<os::Path> kept = files(); !kept.empty(); kept.pop_back()) {
        auto record = read_record(kept.back());
        if (!record || record->before != now || record->after == now) {
            return Last{kept.back(), std::move(record)};
        }
        remove(kept.back());
    }
    return std::nullopt;
}

void UndoLog::move_to(const UndoLog& other) const {
    std::vector<os::Path> own = files();
    const auto is_deletion = [](const os::Path& file) {
        const auto record = read_record(file);
        return record && record->summary.kind == EditSummary::Kind::delete_list;
    };
    own.erase(own.begin(), std::find_if(own.rbegin(), own.rend(), is_deletion).base());
    for (const os::Path& file : own) {
        other.make_folder();
        rename(file, other.next_file());
    }
}

os::Path UndoLog::next_file() const {
    const std::vector<os::Path> kept = files();
    return folder_ / std::to_string(kept.empty() ? 1 : number_of(kept.back()) + 1);
}

std::vector<os::Path> UndoLog::files() const {
    std::vector<os::Path> found;
    std::error_code absent;
    for (const auto& file : std::filesystem::directory_iterator(folder_, absent)) {
        if (number_of(file) > 0) {
            found.push_back(file);
        }
    }
    std::ranges::sort(found, {}, number_of);
    return found;
}

void UndoLog::make_folder() const {
    if (!create_directories(folder_)) {
        return;
    }
    std::vector<std::pair<std::filesystem::file_time_type, os::Path>> lists;
    std::error_code gone;
    for (const auto& list : std::filesystem::directory_iterator(folder_.parent_path())) {
        if (list.path() != folder_) {
            lists.emplace_back(list.last_write_time(gone), list);
        }
    }
    if (lists.size() >= most_lists) {
        remove_all(std::ranges::min(lists).second, gone);
    }
}

} // namespace hangman::store
