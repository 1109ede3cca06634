#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hangman::store {

/// This says what an edit was, so that `undo` can tell the user.
struct EditSummary {
    enum class Kind : std::uint8_t {
        add,
        remove,
        change,
        import,
        fix,
        create,
        delete_list,
        move,
        sort,
        rename_section,
        delete_section
    };

    Kind kind = Kind::add;
    std::size_t count = 0; ///< How many entries it touched.
    std::string word;      ///< The first of them, a section's name, or a deleted list's backup.
    std::string new_word;  ///< It is set only if the edit gave `word` another spelling or name.

    /// Returns the summary with the two names swapped, if it has two.
    [[nodiscard]] EditSummary reversed() const {
        return new_word.empty() ? *this : EditSummary{kind, count, new_word, word};
    }
    bool operator==(const EditSummary&) const = default;
};

/// A hash of a file's bytes.
enum class Checksum : std::uint64_t { no_file = 0 };

Checksum checksum_of(std::span<const std::string_view> pieces);
/// Returns the checksum of `bytes` as a number, for use in a name or an id.
std::uint64_t hash_of(std::string_view bytes);

/// A record holds all that is needed to reverse one edit. docs/stored-files.md has the format.
struct UndoRecord {
    /// The edit put `added` bytes in place of `removed`, after `kept` bytes that it left alone.
    struct Change {
        std::uint32_t kept = 0;
        std::uint32_t added = 0;
        std::string removed;

        bool operator==(const Change&) const = default;
    };

    EditSummary summary;
    std::string encoding; ///< The removed bytes are in this encoding.
    Checksum before = Checksum::no_file;
    Checksum after = Checksum::no_file;
    std::vector<Change> changes;

    bool operator==(const UndoRecord&) const = default;
};

/// Compares a file with its new `pieces`. Those that are unchanged must point into `before`.
std::vector<UndoRecord::Change> changes_between(std::string_view before,
                                                std::span<const std::string_view> pieces);

/// Returns the file as it was before the edit, as pieces of `after` and of the record, or nullopt
/// if they don't add up to that.
std::optional<std::vector<std::string_view>> reversed(const UndoRecord& record,
                                                      std::string_view after);

std::string serialise(const UndoRecord& record);
/// Returns nullopt if the bytes are damaged, or of a later version.
std::optional<UndoRecord> parse_undo_record(std::string_view bytes);

} // namespace hangman::store
