#include "hangman/store/undo_record.hpp"

#include "hangman/text/display.hpp"

#include <fmt/format.h>
#define XXH_STATIC_LINKING_ONLY // It lets the hash's state be on the stack.
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <exception>
#include <functional>
#include <utility>

namespace hangman::store {
namespace {

constexpr std::string_view undo_signature = "hangman undo 1";
constexpr std::array<std::string_view, 11> kind_names{
    "add",    "remove", "change", "import",         "fix",           "create",
    "delete", "move",   "sort",   "rename-section", "delete-section"};

// Each of these takes a field, and the byte that ends it, off the front of `rest`.

struct DamagedRecord : std::exception {};

std::string_view take_bytes(std::string_view& rest, std::uint64_t size, char end) {
    if (size >= rest.size() || rest[size] != end) {
        throw DamagedRecord();
    }
    return std::exchange(rest, rest.substr(size + 1)).substr(0, size);
}

std::string_view take_text(std::string_view& rest, char end) {
    return take_bytes(rest, rest.find(end), end);
}

template <typename Number = std::uint64_t>
Number take_number(std::string_view& rest, char end = ' ') {
    const auto number = text::whole_number(take_text(rest, end));
    return number && std::in_range<Number>(*number) ? Number(*number) : throw DamagedRecord();
}

std::string take_counted_bytes(std::string_view& rest) {
    return std::string(take_bytes(rest, take_number(rest), '\n'));
}

} // namespace

Checksum checksum_of(std::span<const std::string_view> pieces) {
    XXH64_state_t state;
    XXH64_reset(&state, 0);
    for (const std::string_view piece : pieces) {
        XXH64_update(&state, piece.data(), piece.size());
    }
    return Checksum{XXH64_digest(&state) | 1}; // The odd bit keeps it apart from no_file.
}

std::uint64_t hash_of(std::string_view bytes) {
    return static_cast<std::uint64_t>(checksum_of({&bytes, 1}));
}

std::vector<UndoRecord::Change> changes_between(std::string_view before,
                                                std::span<const std::string_view> pieces) {
    std::vector<UndoRecord::Change> changes(1);
    changes.reserve(pieces.size() + 1);
    std::size_t at = 0;
    for (const std::string_view piece : pieces) {
        const bool is_kept = !piece.empty() &&
                             std::less_equal()(before.data() + at, piece.data()) &&
                             std::less()(piece.data(), before.data() + before.size());
        if (!is_kept) {
            changes.back().added += static_cast<std::uint32_t>(piece.size());
            continue;
        }
        const auto start = static_cast<std::size_t>(piece.data() - before.data());
        changes.back().removed = before.substr(at, start - at);
        changes.push_back({static_cast<std::uint32_t>(piece.size())});
        at = start + piece.size();
    }
    changes.back().removed = before.substr(at);
    return changes;
}

std::optional<std::vector<std::string_view>> reversed(const UndoRecord& record,
                                                      std::string_view after) {
    std::vector<std::string_view> pieces;
    for (const UndoRecord::Change& change : record.changes) {
        if (change.kept > after.size() || change.added > after.size() - change.kept) {
            return std::nullopt;
        }
        pieces.push_back(after.substr(0, change.kept));
        pieces.emplace_back(change.removed);
        after.remove_prefix(change.kept + change.added);
    }
    return checksum_of(pieces) == record.before ? std::optional(pieces) : std::nullopt;
}

std::string serialise(const UndoRecord& record) {
    const EditSummary& summary = record.summary;
    const std::string words =
        summary.new_word.empty() ? summary.word : summary.word + '\t' + summary.new_word;
    std::string bytes =
        fmt::format("{}\n{} {} {} {}\n{}\n{} {}\n", undo_signature,
                    kind_names[static_cast<std::size_t>(summary.kind)], summary.count, words.size(),
                    words, record.encoding, static_cast<std::uint64_t>(record.before),
                    static_cast<std::uint64_t>(record.after));
    constexpr std::size_t most_bytes_of_counts = 32;
    std::size_t size = bytes.size();
    for (const UndoRecord::Change& change : record.changes) {
        size += most_bytes_of_counts + change.removed.size();
    }
    bytes.reserve(size); // Growing would hold a large removal twice over.
    for (const UndoRecord::Change& change : record.changes) {
        bytes += fmt::format("{} {} {} ", change.kept, change.added, change.removed.size());
        bytes.append(change.removed) += '\n';
    }
    return bytes;
}

std::optional<UndoRecord> parse_undo_record(std::string_view bytes) try {
    const std::string_view signature = take_text(bytes, '\n');
    const auto* kind = std::ranges::find(kind_names, take_text(bytes, ' '));
    if (signature != undo_signature || kind == kind_names.end()) {
        return std::nullopt;
    }
    EditSummary summary{static_cast<EditSummary::Kind>(kind - kind_names.begin()),
                        take_number(bytes), take_counted_bytes(bytes)};
    if (const std::size_t tab = summary.word.find('\t');
        tab != std::string::npos && summary.kind != EditSummary::Kind::delete_list) {
        summary.new_word = summary.word.substr(tab + 1);
        summary.word.resize(tab);
    }
    UndoRecord record{summary, std::string(take_text(bytes, '\n')), Checksum{take_number(bytes)},
                      Checksum{take_number(bytes, '\n')}};
    while (!bytes.empty()) {
        record.changes.push_back({take_number<std::uint32_t>(bytes),
                                  take_number<std::uint32_t>(bytes), take_counted_bytes(bytes)});
    }
    return record;
} catch (const DamagedRecord&) {
    return std::nullopt;
}

} // namespace hangman::store
