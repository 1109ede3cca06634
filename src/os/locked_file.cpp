#include "hangman/os/locked_file.hpp"

#include "hangman/messages/lists.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <array>
#include <cerrno>
#include <cstring>

namespace hangman::os {
namespace {

/// Also follows a link to a file that doesn't exist yet.
Path follow_links(Path path) {
    constexpr int most_links = 40;
    for (int i = 0; i < most_links && std::filesystem::is_symlink(path); ++i) {
        path = path.parent_path() / std::filesystem::read_symlink(path);
    }
    return path;
}

std::optional<struct stat> status_if_present(const Path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) == 0) {
        return status;
    }
    if (errno != ENOENT) {
        throw_errno();
    }
    return std::nullopt;
}

timespec change_time(const struct stat& status) {
#ifdef __APPLE__
    return status.st_ctimespec;
#else
    return status.st_ctim;
#endif
}

/// Access lists and tags live in extended attributes, which POSIX has no calls for.
void copy_attributes([[maybe_unused]] const Path& from, [[maybe_unused]] int to) {
#ifdef __linux__
    std::array<char, 65536> names;
    std::array<char, 65536> value;
    const ssize_t size = listxattr(from.c_str(), names.data(), names.size());
    for (const char* name = names.data(); name - names.data() < size;
         name += std::strlen(name) + 1) {
        const ssize_t length = getxattr(from.c_str(), name, value.data(), value.size());
        if (length >= 0) {
            fsetxattr(to, name, value.data(), static_cast<std::size_t>(length), 0);
        }
    }
#endif
}

void check(int result) {
    if (result != 0) {
        throw_errno();
    }
}

/// Removes a file at the end of the scope, if it is still there.
struct UnlinkGuard {
    const Path& path;
    ~UnlinkGuard() { unlink(path.c_str()); }
};

} // namespace

File lock_folder_of(const Path& path) {
    File folder(path.has_parent_path() ? path.parent_path() : ".", O_RDONLY | O_DIRECTORY);
    while (flock(folder.descriptor(), LOCK_EX) != 0) {
        if (errno != EINTR) {
            throw_errno();
        }
    }
    return folder;
}

// The lock covers the folder, so one scratch name serves all its files, and each edit clears away
// what a killed one left.
LockedFile::LockedFile(const Path& path)
    : path_(follow_links(path)), scratch_(path_.parent_path() / ".hangman-edit.tmp"),
      folder_(lock_folder_of(path_)), before_(status_if_present(path_)) {
    unlink(scratch_.c_str());
}

std::string LockedFile::read(std::size_t limit) const {
    return read_if_present(path_, limit).value_or("");
}

bool LockedFile::replace(std::span<const std::string_view> pieces) {
    require_replaceable();
    const UnlinkGuard guard{scratch_};
    write_scratch(pieces);
    if (!is_unchanged()) {
        return false;
    }
    check(rename(scratch_.c_str(), path_.c_str()));
    fsync(folder_.descriptor()); // The edit is made by now, and some file systems can't do this.
    return true;
}

Path LockedFile::back_up(std::string_view bytes) const {
    require_replaceable();
    const UnlinkGuard guard{scratch_};
    write_scratch({&bytes, 1});
    Path backup = backup_name(path_);
    check(rename(scratch_.c_str(), backup.c_str()));
    return backup;
}

void LockedFile::require_replaceable() const {
    if (!before_) {
        return;
    }
    if (!S_ISREG(before_->st_mode)) {
        throw CannotReplace(messages::not_regular());
    }
    // Root may write anything, but a file with no write bit was locked on purpose.
    if ((before_->st_mode & 0222) == 0 || access(path_.c_str(), W_OK) != 0) {
        throw CannotReplace(messages::read_only());
    }
    if (before_->st_nlink > 1) {
        throw CannotReplace(messages::hard_linked());
    }
}

void LockedFile::write_scratch(std::span<const std::string_view> pieces) const {
    const File scratch(scratch_, O_WRONLY | O_CREAT | O_EXCL, before_ ? 0600 : 0666);
    for (const std::string_view piece : pieces) {
        write_all(scratch.descriptor(), piece);
    }
    if (before_) {
        struct stat made {};
        check(fstat(scratch.descriptor(), &made));
        if ((made.st_uid != before_->st_uid || made.st_gid != before_->st_gid) &&
            fchown(scratch.descriptor(), before_->st_uid, before_->st_gid) != 0) {
            throw CannotReplace(messages::other_owner());
        }
        copy_attributes(path_, scratch.descriptor());
        check(fchmod(scratch.descriptor(), before_->st_mode & 07777));
    }
    check(fsync(scratch.descriptor()));
}

bool LockedFile::is_unchanged() const {
    const auto now = status_if_present(path_);
    if (!now || !before_) {
        return !now && !before_;
    }
    return now->st_ino == before_->st_ino && now->st_size == before_->st_size &&
           change_time(*now).tv_sec == change_time(*before_).tv_sec &&
           change_time(*now).tv_nsec == change_time(*before_).tv_nsec;
}

void save(const Path& path, std::string_view bytes) {
    std::filesystem::create_directories(path.parent_path());
    while (!LockedFile(path).replace({&bytes, 1})) {
    }
}

} // namespace hangman::os
