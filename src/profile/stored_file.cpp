#include "hangman/profile/stored_file.hpp"

#include "hangman/error.hpp"
#include "hangman/log/log.hpp"
#include "hangman/messages/players.hpp"
#include "hangman/os/locked_file.hpp"

namespace hangman::profile {
namespace {

constexpr std::size_t largest_stored_file = std::size_t{256} << 20;

} // namespace

std::string StoredFile::read() const try {
    const std::string bytes = os::read_if_present(path_, largest_stored_file).value_or("");
    const bool is_later = format_.is_later(bytes);
    const auto kept = is_later ? std::optional<std::string>("") : format_.salvage(bytes);
    if (kept) {
        log::warn_once((is_later ? messages::file_is_later
                                 : messages::file_is_damaged)({{"file", path_.string()}}));
    }
    return kept.value_or(bytes);
} catch (const std::system_error& failure) {
    log::warn_once(
        messages::cannot_read_file({{"file", path_.string()}, {"reason", os::cause_of(failure)}}));
    return {};
}

void StoredFile::change(const std::function<void(std::string&)>& edit) const {
    create_directories(path_.parent_path());
    for (bool is_done = false; !is_done;) {
        os::LockedFile file(path_);
        const std::string before = file.read(largest_stored_file);
        if (format_.is_later(before)) {
            throw Error(messages::file_is_later({{"file", path_.string()}}));
        }
        const auto kept = format_.salvage(before);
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

} // namespace hangman::profile
