#include "hangman/os/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <limits>
#include <thread>

namespace hangman::os {
namespace {

/// Retries after a signal. Returns false if the file system has no such locks.
bool wait_for_lock(const auto& lock) {
    while (lock() != 0) {
        if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool take_lock(const File& file, GameLock::IfBusy if_busy = GameLock::IfBusy::wait) {
    const bool waits = if_busy == GameLock::IfBusy::wait;
#ifdef F_OFD_SETLKW
    // On SMB a lock keeps readers out of the bytes that it covers, so it covers none that exist.
    struct flock range {};
    range.l_type = F_WRLCK;
    range.l_start = std::numeric_limits<off_t>::max() / 2;
    range.l_len = 1;
    return wait_for_lock(
        [&] { return fcntl(file.descriptor(), waits ? F_OFD_SETLKW : F_OFD_SETLK, &range); });
#else
    return wait_for_lock([&] { return flock(file.descriptor(), LOCK_EX | (waits ? 0 : LOCK_NB)); });
#endif
}

bool is_at(const File& file, const Path& path) {
    struct stat open {};
    struct stat named {};
    return fstat(file.descriptor(), &open) == 0 && stat(path.c_str(), &named) == 0 &&
           open.st_ino == named.st_ino;
}

} // namespace

FileLock::FileLock(const Path& path)
    : folder_(path.has_parent_path() ? path.parent_path() : ".", O_RDONLY | O_DIRECTORY) {
    const bool has_folder = wait_for_lock([&] { return flock(folder_.descriptor(), LOCK_EX); });
    lock_file(path);
    if (!has_folder && !file_ && !marker_) {
        make_marker(path);
    }
}

void FileLock::extend_to(File successor) {
    take_lock(successor);
    successor_.emplace(std::move(successor));
}

void FileLock::sync_folder() const {
    fsync(folder_.descriptor());
}

void FileLock::lock_file(const Path& path) {
    // The holder may replace the file meanwhile, and then its successor is the one to lock.
    for (std::error_code absent;
         !marker_ && is_regular_file(path, absent) && !(file_ && is_at(*file_, path));) {
        try {
            file_.emplace(path, O_RDWR | O_APPEND);
        } catch (const std::system_error&) {
            return; // It can't be written, or is gone, so this edit will be refused or done again.
        }
        if (!take_lock(*file_)) {
            file_.reset();
            make_marker(path);
        }
    }
}

void FileLock::make_marker(const Path& path) {
    using namespace std::chrono;
    // No edit takes this long, so a marker that has stood for it was left by one that was killed.
    // The time is measured here, as the clocks of two hosts may differ.
    constexpr auto abandoned_after = 20s;
    const Path marker = hidden_sibling(path, "lock");
    std::filesystem::file_time_type seen;
    auto seen_since = steady_clock::now();
    for (;; std::this_thread::sleep_for(10ms)) {
        try {
            const File made(marker, O_WRONLY | O_CREAT | O_EXCL);
            marker_.emplace([marker] { unlink(marker.c_str()); });
            return;
        } catch (const std::system_error& failure) {
            if (failure.code() != std::errc::file_exists) {
                throw;
            }
        }
        std::error_code gone;
        if (const auto made_at = last_write_time(marker, gone); made_at != seen) {
            seen = made_at;
            seen_since = steady_clock::now();
        } else if (steady_clock::now() - seen_since > abandoned_after) {
            remove(marker);
        }
    }
}

GameLock::GameLock(const Path& path, IfBusy if_busy) {
    try {
        create_directories(path.parent_path());
        file_.emplace(path, O_RDWR | O_CREAT | O_NONBLOCK);
        is_held_by_another_ = !take_lock(*file_, if_busy) && (errno == EAGAIN || errno == EACCES);
    } catch (const std::system_error&) {
        // Nothing can be stored there either, so there is nothing to guard.
    }
}

Path follow_links(Path path) {
    constexpr int most_links = 40;
    for (int i = 0; i < most_links && std::filesystem::is_symlink(path); ++i) {
        path = path.parent_path() / std::filesystem::read_symlink(path);
    }
    return path;
}

Path hidden_sibling(const Path& path, std::string_view suffix) {
    constexpr std::size_t most_bytes = 200; // A name has at most 255.
    const std::string name = path.filename().string();
    std::size_t size = std::min(name.size(), most_bytes);
    while (size > 0 && (name[size] & 0xC0) == 0x80) { // Some systems take only whole characters.
        --size;
    }
    return path.parent_path() / ("." + name.substr(0, size) + ".hangman-").append(suffix);
}

} // namespace hangman::os
