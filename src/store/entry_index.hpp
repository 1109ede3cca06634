#pragma once

#include "hangman/words/entry_batch.hpp"
#include "hangman/words/word_table.hpp"

#include <cstdint>
#include <optional>

namespace hangman::store {

/// Maps each entry of a batch to the place where it first stands.
class EntryIndex {
public:
    EntryIndex(const words::EntryBatch& entries, text::Casing casing)
        : entries_(entries), casing_(casing), table_(entries, casing, entries.size()) {}

    /// Fills the index, and calls `use(place, first)` for each entry in order, where `first` is
    /// `place` or the earlier place of the same entry.
    void fill(const auto& use) {
        const auto read = [this, next = std::size_t{0}](words::FileLine& line) mutable {
            line.text = next < entries_.size() ? entries_.word(next) : "";
            line.fingerprint = text::fingerprint(line.text, casing_);
            return next++ < entries_.size();
        };
        std::uint32_t place = 0;
        table_.read_ahead(read, [&](const words::FileLine& line) {
            use(place, table_.insert(line.text, line.fingerprint, place));
            ++place;
        });
    }

    /// Calls `use(line, first)` for each line, where `first` is the place of its entry or nullopt.
    void scan(words::LineScanner lines, const auto& use) const {
        const auto read = [&](words::FileLine& line) { return lines.read(line); };
        table_.read_ahead(read, [&](const words::FileLine& line) {
            use(line, line.parts.has_entry() ? table_.find(line.parts.word, line.fingerprint)
                                             : std::nullopt);
        });
    }

private:
    const words::EntryBatch& entries_;
    text::Casing casing_;
    words::WordTable<words::EntryBatch> table_;
};

} // namespace hangman::store
