#include "hangman/profile/history_file.hpp"

#include "hangman/error.hpp"
#include "hangman/json/reader.hpp"
#include "hangman/log/log.hpp"
#include "hangman/messages/stats.hpp"
#include "hangman/text/join.hpp"

#include <cstring>
#include <fstream>

namespace hangman::profile {

void Stamper::stamp(Record& record) {
    record.stamp.order = record.stamp.order > 0 ? record.stamp.order : order_ + 1;
    order_ = std::max(order_, record.stamp.order);
    // A record that is later than all before it can equal none of them, so keys are only counted
    // once one is not. Counting each key at once doubles the time to read a long history.
    uncounted_.push_back(record.key());
    if (record.stamp.seconds <= std::exchange(latest_, std::max(latest_, record.stamp.seconds))) {
        for (const RecordKey key : std::exchange(uncounted_, {})) {
            ++counts_[key];
        }
        // The step is even, so that an id stays odd or even, and large, so that keys stay apart.
        record.stamp.id += 0x9E3779B97F4A7C16 * (counts_[record.key()] - 1);
    }
}

void read_lines(std::istream& text, const os::Path& file, std::string_view holding,
                const std::function<void(json::Value)>& use) {
    constexpr std::size_t most_warnings = 3;
    const messages::Argument name{"file", file.string()};
    std::size_t damaged = 0;
    std::string line;
    for (std::size_t number = 1; std::getline(text, line); ++number) {
        // `find` stops at each byte that is like the first, which in JSON makes it much the slower.
        if ((holding.empty() ||
             memmem(line.data(), line.size(), holding.data(), holding.size()) != nullptr) &&
            line.find_first_not_of(" \t\r") != std::string::npos && !json::parse(line, use) &&
            ++damaged <= most_warnings) {
            log::warn_once(messages::damaged_round({name, {"line", number}}));
        }
    }
    if (damaged > most_warnings) {
        log::warn_once(messages::more_damaged_rounds(damaged - most_warnings, {name}));
    }
}

void read_records(const os::Path& file, std::string_view holding, const UseRecord& use) {
    std::error_code cause;
    const auto status = std::filesystem::status(file, cause);
    std::vector<char> buffer(1 << 16);
    std::ifstream text;
    text.rdbuf()->pubsetbuf(buffer.data(), std::ssize(buffer));
    if (is_regular_file(status)) {
        text.open(file, std::ios::binary);
    }
    Stamper stamper;
    Record record;
    read_lines(text, file, holding, [&](json::Value line) {
        read_record(line, record);
        stamper.stamp(record);
        use(record);
    });
    if (status.type() != std::filesystem::file_type::not_found && (!text.is_open() || text.bad())) {
        throw Error(messages::cannot_read_history({{"file", file.string()}}));
    }
}

Records read_records(const os::Path& file) {
    Records records;
    read_records(file, {}, [&](const Record& record) { records.push_back(record); });
    return records;
}

void append_records(const os::Path& folder, const Records& records, os::Sync sync) try {
    if (!records.empty()) {
        const auto line_of = [](const Record& record) { return to_json(record); };
        os::append_lines(history_in(folder), text::join(records, "\n", line_of), sync);
    }
} catch (const std::system_error& failure) {
    throw Error(messages::cannot_write_history(
        {{"file", history_in(folder).string()}, {"reason", os::cause_of(failure)}}));
}

} // namespace hangman::profile
