#pragma once

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

// Plain file access. Failures throw std::system_error.
namespace hangman::os {

using Path = std::filesystem::path;

/// Returns the result of a system call. If that is negative, it throws errno, unless that is
/// `harmless`.
auto checked(auto result, int harmless = 0) {
    const bool is_fine = result >= 0 || errno == harmless;
    return is_fine ? result : throw std::system_error(errno, std::generic_category());
}

/// Returns the cause in plain words, without the standard library's own wording around it.
std::string cause_of(const std::exception& failure);
std::string cause_of(std::error_code code);
/// Names the file too.
std::string describe(const std::filesystem::filesystem_error& failure);

/// Owns a file descriptor.
class File {
public:
    /// `flags` are those of open(2). `mode` is for a file that this creates.
    File(const Path& path, int flags, unsigned mode = 0666);
    File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
    File& operator=(File&&) = delete;
    ~File();

    [[nodiscard]] int descriptor() const { return descriptor_; }

private:
    int descriptor_;
};

/// Reads to the end. Throws `file_too_large` if there are more than `limit` bytes; for a regular
/// file, it does so before reading anything.
std::string read_all(int descriptor, std::size_t limit);

/// Returns a regular file's bytes, or nullopt if there is no such file. Never waits on a pipe.
std::optional<std::string> read_if_present(const Path& path, std::size_t limit);

void write_all(int descriptor, std::string_view bytes);

/// Makes a folder and its parents, where they are missing, for their owner alone.
void create_private_folder(const Path& path);

enum class Sync : std::uint8_t { later, now };

/// Adds `lines` and a line end under the file's lock, starting a new line if the last one is torn.
/// Creates the file and its folder if they are missing.
void append_lines(const Path& path, std::string_view lines, Sync sync = Sync::later);

/// Returns the paths in a folder, sorted, or none if it can't be read.
std::vector<Path> paths_in(const Path& folder);

/// Returns what all the paths that start with `start` go on with. That ends in a `/` if they are
/// one folder.
std::string completion_of(const Path& start);

/// Returns `path`, and then the copies of it that a sync tool has left. Such a copy has more text
/// before its ending, as `history (conflicted copy).jsonl` has.
std::vector<Path> with_copies(const Path& path);

/// Returns the first unused name of `PATH.bak`, `PATH.2.bak`, `PATH.3.bak`...
Path backup_name(const Path& path);

/// Returns false, and changes nothing, if `to` exists.
bool rename_without_replacing(const Path& from, const Path& to);

} // namespace hangman::os
