#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::test {

using Path = std::filesystem::path;

/// A folder that is removed, with all in it, at the end of a test.
class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    [[nodiscard]] const Path& path() const { return path_; }
    /// Creates folders as needed, and returns the file's whole path.
    Path write(const Path& name, std::string_view bytes) const;
    [[nodiscard]] std::string read(const Path& name) const;
    /// The names in the folder itself, sorted.
    [[nodiscard]] std::vector<std::string> names() const;

private:
    Path path_;
};

std::string read_file(const Path& path);

/// A file of the real users' samples that may lie beside the project.
std::optional<Path> sample(const Path& name);

bool contains(std::string_view text, std::string_view part);
std::size_t count_of(std::string_view text, std::string_view part);
std::vector<std::string> lines_of(std::string_view text);

} // namespace hangman::test
