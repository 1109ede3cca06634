#include "support/sandbox.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <sstream>

namespace hangman::test {

namespace fs = std::filesystem;

Sandbox::Sandbox() {
    std::string pattern = (fs::temp_directory_path() / "hangman-test-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot make a temporary folder");
    }
    path_ = fs::canonical(pattern);
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

Path Sandbox::write(const Path& name, std::string_view bytes) const {
    Path file = path_ / name;
    fs::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

std::string Sandbox::read(const Path& name) const {
    return read_file(path_ / name);
}

std::vector<std::string> Sandbox::names() const {
    std::vector<std::string> names;
    for (const auto& file : fs::directory_iterator(path_)) {
        names.push_back(file.path().filename().string());
    }
    std::ranges::sort(names);
    return names;
}

std::string read_file(const Path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot read " + path.string());
    }
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

std::optional<Path> sample(const Path& name) {
    const Path path = Path(SOURCE_DIR) / "../shared/samples" / name;
    return exists(path) ? std::optional(path) : std::nullopt;
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::size_t count_of(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (auto at = text.find(part); at != std::string_view::npos;
         at = text.find(part, at + part.size())) {
        ++count;
    }
    return count;
}

std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    std::istringstream stream{std::string(text)};
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

} // namespace hangman::test
