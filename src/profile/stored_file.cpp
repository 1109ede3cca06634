#include "hangman/profile/stored_file.hpp"

#include "hangman/log/log.hpp"
#include "hangman/messages/players.hpp"
#include "hangman/os/locked_file.hpp"

namespace hangman::profile {
namespace {

constexpr std::size_t largest_stored_file = std::size_t{256} << 20;

} // namespace

std::string StoredFile::read() const try {
    std::string bytes = os::read_if_present(path_, largest_stored_file).value_or("");
    if (auto kept = bytes.empty() ? std::nullopt : salvage_(bytes)) {
        try_to_change([](std::string&) {});
        return std::move(*kept);
    }
    return bytes;
} catch (const std::system_error& failure) {
    log::warn(
        messages::cannot_read_file({{"file", path_.string()}, {"reason", os::cause_of(failure)}}));
    return {};
}

void StoredFile::change(const std::function<void(std::string&)>& edit) const {
    create_directories(path_.parent_path());
    for (bool is_done = false; !is_done;) {
        os::LockedFile file(path_);
        const std::string before = file.read(largest_stored_file);
        const auto kept = before.empty() ? std::nullopt : salvage_(before);
        if (kept) {
            log::warn(messages::file_set_aside(
                {{"file", path_.string()}, {"backup", file.back_up(before).filename().string()}}));
        }
        std::string after = kept.value_or(before);
        edit(after);
        const std::string_view piece = after;
        is_done = after == before || (after.empty() ? file.remove() : file.replace({&piece, 1}));
    }
}

void StoredFile::try_to_change(const std::function<void(std::string&)>& edit) const try {
    change(edit);
} catch (const std::runtime_error& failure) {
    if (!std::exchange(has_warned_, true)) {
        log::warn(messages::cannot_save_file(
            {{"file", path_.string()}, {"reason", os::cause_of(failure)}}));
    }
}

} // namespace hangman::profile
