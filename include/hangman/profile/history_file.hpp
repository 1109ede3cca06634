#pragma once

#include "hangman/os/file.hpp"
#include "hangman/profile/record.hpp"

#include <istream>
#include <unordered_map>

// These read and write one file of a history, and apply no marks or renames.
namespace hangman::profile {

inline os::Path history_in(const os::Path& folder) {
    return folder / "history.jsonl";
}

/// Completes the stamps of one player's records from one file, which it must get in their order.
/// A record that is like an earlier one gets another id, so that the two stay two.
class Stamper {
public:
    void stamp(Record& record);

private:
    int order_ = 0;
    std::int64_t latest_ = INT64_MIN;
    std::vector<RecordKey> uncounted_;
    std::unordered_map<RecordKey, std::uint64_t> counts_;
};

/// Parses each line that holds `holding`, and warns of those that are damaged or that `use`
/// refuses.
void read_lines(std::istream& text, const os::Path& file, std::string_view holding,
                const std::function<void(json::Value)>& use);
/// A file that is missing has no records. Throws an Error if it can't be read.
void read_records(const os::Path& file, std::string_view holding, const UseRecord& use);
Records read_records(const os::Path& file);

/// Throws an Error if they can't be written.
void append_records(const os::Path& folder, const Records& records, os::Sync sync);

} // namespace hangman::profile
