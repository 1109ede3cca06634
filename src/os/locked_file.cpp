#include "hangman/os/locked_file.hpp"

#include "hangman/messages/lists.hpp"
#include "hangman/os/environment.hpp"
#include "hangman/os/scope_exit.hpp"

#include <fcntl.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <array>
#include <cerrno>
#include <cstring>
#include <tuple>

#ifdef __APPLE__
#define st_ctim st_ctimespec // macOS has its own name for this field of POSIX.
#endif

namespace hangman::os {
namespace {

std::optional<struct stat> status_if_present(const Path& path) {
    struct stat status {};
    return checked(stat(path.c_str(), &status), ENOENT) == 0 ? std::optional(status) : std::nullopt;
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

/// Returns the parts of a file's status of which at least one changes when the file is saved.
auto version_of(const struct stat& status) {
    return std::tuple(status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

/// Makes a file with the owner, the attributes and the mode of `original`, whose status is `like`.
File create_like(const Path& path, const Path& original, const struct stat& like) {
    const ScopeExit restore_umask([before = umask(0)] { umask(before); });
    // It starts private. Where its mode can't be changed, a second one starts with the right mode.
    const mode_t wanted = like.st_mode & 07777;
    for (const mode_t mode : {mode_t{0600}, wanted}) {
        File file(path, O_WRONLY | O_CREAT | O_EXCL, mode);
        struct stat made {};
        checked(fstat(file.descriptor(), &made));
        if ((made.st_uid != like.st_uid || made.st_gid != like.st_gid) &&
            fchown(file.descriptor(), like.st_uid, like.st_gid) != 0) {
            throw CannotReplace(messages::other_owner());
        }
        copy_attributes(original, file.descriptor());
        if (fchmod(file.descriptor(), wanted) == 0 || (made.st_mode & 07777) == wanted) {
            return file;
        }
        checked(unlink(path.c_str()));
    }
    throw CannotReplace(messages::other_mode());
}

constexpr std::string_view scratch_mark = "tmp-";

/// Only the holder of a file's lock writes its scratch files, so any others are a killed edit's.
void remove_old_scratch_files(const Path& path) {
    const Path start = hidden_sibling(path, scratch_mark);
    for (const Path& file : paths_in(absolute(start).parent_path())) {
        if (file.filename().string().starts_with(start.filename().string())) {
            unlink(file.c_str());
        }
    }
}

} // namespace

// The scratch name is never shared, so even where no lock holds, no edit gets another's bytes.
LockedFile::LockedFile(const Path& path)
    : path_(follow_links(path)),
      scratch_(hidden_sibling(path_, std::string(scratch_mark) + std::to_string(random_number()))),
      lock_(path_), before_(status_if_present(path_)) {
    if (before_) {
        lock_.lock_file(path_);
        before_ = status_if_present(path_);
        remove_old_scratch_files(path_);
    }
}

std::string LockedFile::read(std::size_t limit) const {
    if (const File* file = lock_.file()) {
        lseek(file->descriptor(), 0, SEEK_SET);
        return read_all(file->descriptor(), limit);
    }
    return read_if_present(path_, limit).value_or("");
}

bool LockedFile::replace(std::span<const std::string_view> pieces,
                         const std::function<void()>& before_rename) {
    const ScopeExit remove_scratch([&] { unlink(scratch_.c_str()); });
    lock_.extend_to(write_scratch(pieces));
    if (before_rename) {
        before_rename();
    }
    // A new file must not replace one that another host has just made, as there was none to lock.
    if (!is_unchanged() || !std::filesystem::exists(scratch_) ||
        (!before_ && !rename_without_replacing(scratch_, path_))) {
        return false;
    }
    if (before_) {
        checked(rename(scratch_.c_str(), path_.c_str()));
    }
    lock_.sync_folder();
    return true;
}

bool LockedFile::remove() {
    require_replaceable();
    return is_unchanged() && std::filesystem::remove(path_);
}

Path LockedFile::back_up(std::string_view bytes) const {
    const ScopeExit remove_scratch([&] { unlink(scratch_.c_str()); });
    const File scratch = write_scratch({&bytes, 1});
    for (;;) {
        if (Path backup = backup_name(path_); rename_without_replacing(scratch_, backup)) {
            return backup;
        }
    }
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

File LockedFile::write_scratch(std::span<const std::string_view> pieces) const {
    require_replaceable();
    File scratch = before_ ? create_like(scratch_, path_, *before_)
                           : File(scratch_, O_WRONLY | O_CREAT | O_EXCL);
    for (const std::string_view piece : pieces) {
        write_all(scratch.descriptor(), piece);
    }
    if (before_) {
        fchmod(scratch.descriptor(), before_->st_mode & 07777); // Writing clears the set-ID bits.
    }
    checked(fsync(scratch.descriptor()));
    return scratch;
}

bool LockedFile::is_unchanged() const {
    const auto now = status_if_present(path_);
    return now && before_ ? version_of(*now) == version_of(*before_) : !now && !before_;
}

void save(const Path& path, std::string_view bytes) {
    std::filesystem::create_directories(path.parent_path());
    while (!LockedFile(path).replace({&bytes, 1})) {
    }
}

} // namespace hangman::os
