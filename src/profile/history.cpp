#include "hangman/profile/history.hpp"

#include "hangman/log/log.hpp"
#include "hangman/log/progress.hpp"
#include "hangman/os/locked_file.hpp"
#include "hangman/profile/json.hpp"
#include "hangman/text/display.hpp"
#include "hangman/text/unicode.hpp"

#include <fmt/format.h>

#include <fstream>
#include <limits>

namespace hangman::profile {
namespace {

constexpr std::size_t longest_line = 1 << 17;
constexpr std::size_t most_warnings = 3;

/// Gives a line that is too long to be a round as its start alone, which then fails to parse.
std::optional<std::string_view> next_line(std::istream& file, std::string& buffer) {
    file.getline(buffer.data(), static_cast<std::streamsize>(buffer.size()));
    const auto taken = static_cast<std::size_t>(file.gcount());
    if (taken == 0) {
        return std::nullopt;
    }
    const bool took_line_end = file.good();
    if (file.fail() && !file.bad()) {
        file.clear();
        file.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    }
    return std::string_view(buffer).substr(0, taken - (took_line_end ? 1 : 0));
}

} // namespace

void History::append(const Record& record) {
    try {
        os::append_line(path_, to_json(record));
    } catch (const std::system_error& failure) {
        if (!std::exchange(has_warned_, true)) {
            log::warn(fmt::format("cannot write the history, {}: {}. The game goes on unrecorded",
                                  path_.string(), failure.code().message()));
        }
    }
}

void History::read(const std::function<void(const Record&)>& use) const {
    std::error_code cause;
    const auto status = std::filesystem::status(path_, cause);
    if (status.type() == std::filesystem::file_type::not_found) {
        return;
    }
    std::ifstream file;
    if (is_regular_file(status)) {
        file.open(path_, std::ios::binary);
    }
    std::string buffer(longest_line, '\0');
    std::size_t damaged = 0;
    for (std::size_t number = 1; const auto line = next_line(file, buffer); ++number) {
        if (const auto record = parse_record(*line)) {
            use(*record);
        } else if (!text::trim(*line).empty() && *line != "\r" && ++damaged <= most_warnings) {
            log::warn(
                fmt::format("{}:{}: skipped, and kept: it is damaged, or from a newer version",
                            path_.string(), number));
        }
    }
    if (!file.is_open() || file.bad()) {
        throw std::runtime_error(fmt::format(
            "cannot read the history, {}. Make it a readable file, or set it aside with "
            "`hangman stats --reset`",
            path_.string()));
    }
    if (damaged > most_warnings) {
        log::warn(fmt::format("{}: {} skipped", path_.string(),
                              text::counted(damaged - most_warnings, "more damaged line")));
    }
}

Summary History::summarise() const {
    const log::Progress progress("Reading the history");
    Summary summary;
    read([&](const Record& record) { summary.add(record); });
    return summary;
}

std::optional<os::Path> History::set_aside() const {
    if (!exists(path_)) {
        return std::nullopt;
    }
    const os::File lock = os::lock_folder_of(path_);
    os::Path backup = os::backup_name(path_);
    rename(path_, backup);
    return backup;
}

} // namespace hangman::profile
