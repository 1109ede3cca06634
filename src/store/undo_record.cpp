#include "hangman/store/undo_record.hpp"

#include <fmt/format.h>
#define XXH_STATIC_LINKING_ONLY // It lets the hash's state be on the stack.
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>

namespace hangman::store {
namespace {

constexpr std::string_view undo_signature = "hangman undo 1\n";
constexpr std::array<std::string_view, 7> kind_names{"add", "remove", "change", "import",
                                                     "fix", "create", "delete"};

/// Takes a record's fields off its front. After a fault, they are all empty.
class FieldReader {
public:
    explicit FieldReader(std::string_view bytes) : rest_(bytes) {}

    std::string_view bytes(std::uint64_t size, char end) {
        is_sound_ = is_sound_ && size < rest_.size() && rest_[size] == end;
        const std::string_view field = rest_.substr(0, is_sound_ ? size : 0);
        rest_.remove_prefix(is_sound_ ? size + 1 : rest_.size());
        return field;
    }
    std::string_view up_to(char end) { return bytes(rest_.find(end), end); }

    std::uint64_t number(char end) {
        const std::string_view digits = up_to(end);
        std::uint64_t value = 0;
        const auto [stop, error] =
            std::from_chars(digits.data(), digits.data() + digits.size(), value);
        is_sound_ = is_sound_ && error == std::errc() && stop == digits.data() + digits.size();
        return value;
    }

    /// Takes a size in a list, which is far below 4 GiB.
    std::uint32_t size() {
        const std::uint64_t value = number(' ');
        is_sound_ = is_sound_ && value <= INT32_MAX;
        return static_cast<std::uint32_t>(value);
    }

    [[nodiscard]] bool has_more() const { return !rest_.empty(); }
    [[nodiscard]] bool is_sound() const { return is_sound_; }

private:
    std::string_view rest_;
    bool is_sound_ = true;
};

} // namespace

Checksum checksum_of(std::span<const std::string_view> pieces) {
    XXH64_state_t state;
    XXH64_reset(&state, 0);
    for (const std::string_view piece : pieces) {
        XXH64_update(&state, piece.data(), piece.size());
    }
    return Checksum{XXH64_digest(&state) | 1}; // The odd bit keeps it apart from no_file.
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
    std::string bytes = fmt::format("{}{} {} {} {}\n{}\n{} {}\n", undo_signature,
                                    kind_names[static_cast<std::size_t>(summary.kind)],
                                    summary.count, summary.word.size(), summary.word,
                                    record.encoding, static_cast<std::uint64_t>(record.before),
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

std::optional<UndoRecord> parse_undo_record(std::string_view bytes) {
    if (!bytes.starts_with(undo_signature)) {
        return std::nullopt;
    }
    FieldReader fields(bytes.substr(undo_signature.size()));
    const auto* kind = std::ranges::find(kind_names, fields.up_to(' '));
    UndoRecord record{{static_cast<EditSummary::Kind>(kind - kind_names.begin()),
                       fields.number(' '), std::string(fields.bytes(fields.number(' '), '\n'))},
                      std::string(fields.up_to('\n')),
                      Checksum{fields.number(' ')},
                      Checksum{fields.number('\n')}};
    while (fields.has_more()) {
        record.changes.push_back(
            {fields.size(), fields.size(), std::string(fields.bytes(fields.number(' '), '\n'))});
    }
    return fields.is_sound() && kind != kind_names.end() ? std::optional(std::move(record))
                                                         : std::nullopt;
}

} // namespace hangman::store
