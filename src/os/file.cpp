#include "hangman/os/file.hpp"

#include "hangman/messages/system.hpp"
#include "hangman/os/file_lock.hpp"
#include "hangman/text/utf8.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace hangman::os {
namespace {

struct stat status_of(int descriptor) {
    struct stat status {};
    checked(fstat(descriptor, &status));
    return status;
}

} // namespace

std::string cause_of(std::error_code code) {
    // The C library has its own words in other languages only where their locale is installed.
    constexpr auto common = std::to_array<std::pair<int, messages::Text>>({
        {EACCES, messages::no_permission},
        {EPERM, messages::not_permitted},
        {ENOENT, messages::no_such_file},
        {ENOTDIR, messages::not_a_folder},
        {EISDIR, messages::is_a_folder},
        {EEXIST, messages::file_exists},
        {ENAMETOOLONG, messages::name_too_long},
        {EFBIG, messages::file_too_large},
        {ENOSPC, messages::disk_full},
        {EDQUOT, messages::quota_exceeded},
        {EROFS, messages::read_only_disk},
        {EIO, messages::disk_error},
    });
    for (const auto& [number, words] : common) {
        if (code.value() == number) {
            return words();
        }
    }
    return code.message();
}

std::string cause_of(const std::exception& failure) {
    const auto* from_system = dynamic_cast<const std::system_error*>(&failure);
    return from_system != nullptr ? cause_of(from_system->code()) : failure.what();
}

std::string describe(const std::filesystem::filesystem_error& failure) {
    return messages::cannot_use_file(
        {{"file", failure.path1().string()}, {"reason", cause_of(failure)}});
}

File::File(const Path& path, int flags, unsigned mode)
    : descriptor_(checked(open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, mode))) {}

File::~File() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

std::string read_all(int descriptor, std::size_t limit) {
    const struct stat status = status_of(descriptor);
    const auto expected = S_ISREG(status.st_mode) ? static_cast<std::size_t>(status.st_size) : 0;
    if (expected > limit) {
        throw std::system_error(EFBIG, std::generic_category());
    }
    std::string bytes;
    bytes.reserve(expected);
    std::array<char, 65536> chunk;
    while (const ssize_t count = checked(read(descriptor, chunk.data(), chunk.size()), EINTR)) {
        const std::size_t size = count < 0 ? 0 : static_cast<std::size_t>(count);
        if (bytes.size() + size > limit) {
            throw std::system_error(EFBIG, std::generic_category());
        }
        // Doubling all the way would need up to three times the limit for an endless stream.
        if (bytes.size() + size > bytes.capacity() && bytes.size() > limit / 32) {
            bytes.reserve(limit);
        }
        bytes.append(chunk.data(), size);
    }
    return bytes;
}

std::optional<std::string> read_if_present(const Path& path, std::size_t limit) {
    if (!std::filesystem::is_regular_file(path)) {
        return std::nullopt;
    }
    return read_all(File(path, O_RDONLY).descriptor(), limit);
}

void write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = checked(write(descriptor, bytes.data(), bytes.size()), EINTR);
        bytes.remove_prefix(count < 0 ? 0 : static_cast<std::size_t>(count));
    }
}

void create_private_folder(const Path& path) {
    if (!path.empty() && !is_directory(path)) {
        create_private_folder(path.parent_path());
        checked(mkdir(path.c_str(), 0700), EEXIST);
    }
}

void append_lines(const Path& path, std::string_view lines, Sync sync) {
    std::filesystem::create_directories(path.parent_path());
    FileLock lock(follow_links(path));
    const File created(path, O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK);
    lock.lock_file(path);
    const File& file = lock.file() != nullptr ? *lock.file() : created;
    const off_t size = status_of(file.descriptor()).st_size;
    char last = '\n';
    if (size > 0) {
        checked(pread(file.descriptor(), &last, 1, size - 1));
    }
    write_all(file.descriptor(), (last == '\n' ? "" : "\n") + std::string(lines) + "\n");
    if (sync == Sync::now) {
        checked(fsync(file.descriptor()));
        lock.sync_folder();
    }
}

std::vector<Path> paths_in(const Path& folder) {
    std::error_code unreadable;
    std::vector<Path> paths(std::filesystem::directory_iterator(folder, unreadable), {});
    std::ranges::sort(paths);
    return paths;
}

std::string completion_of(const Path& start) {
    const std::string typed = start.filename().string();
    std::optional<std::u32string> shared;
    for (const Path& path : paths_in(Path(".") / start.parent_path())) {
        if (const std::string name = path.filename().string(); name.starts_with(typed)) {
            std::error_code unreadable;
            const std::u32string rest = text::to_chars(name.substr(typed.size()) +
                                                       (is_directory(path, unreadable) ? "/" : ""));
            shared = {rest.begin(), std::ranges::mismatch(rest, shared.value_or(rest)).in1};
        }
    }
    return text::to_utf8(shared.value_or(U""));
}

std::vector<Path> with_copies(const Path& path) {
    std::vector<Path> files = paths_in(path.parent_path());
    std::erase_if(files, [&](const Path& file) {
        return file.extension() != path.extension() || file.filename() == path.filename() ||
               !file.filename().string().starts_with(path.stem().string());
    });
    files.insert(files.begin(), path);
    return files;
}

bool rename_without_replacing(const Path& from, const Path& to) {
#ifdef RENAME_NOREPLACE
    if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) {
        return true;
    }
#endif
    // NFS has no such rename, but has links. FAT has neither, and only one host to keep out.
    if (linkat(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), 0) == 0) {
        unlink(from.c_str());
        return true;
    }
    if (errno == EEXIST || exists(std::filesystem::symlink_status(to))) {
        return false;
    }
    std::filesystem::rename(from, to);
    return true;
}

Path backup_name(const Path& path) {
    Path name = path.string() + ".bak";
    for (int number = 2; exists(std::filesystem::symlink_status(name)); ++number) {
        name = path.string() + "." + std::to_string(number) + ".bak";
    }
    return name;
}

} // namespace hangman::os
