#pragma once

#include "hangman/store/word_file.hpp"
#include "hangman/words/entry_batch.hpp"
#include "hangman/words/word_table.hpp"

#include <cstdint>
#include <optional>

namespace hangman::store {

/// Looks for the entries of a batch in a file. A word is known by `first`, the place in the batch
/// where it first stands.
///
/// It calls `note(place, first)` for each entry in order. Then it calls `use(line, first)` for each
/// line of the file, with nullopt for a line that has none of the words.
void scan_for(const words::EntryBatch& entries, const WordFile& file, const auto& note,
              const auto& use) {
    const auto word_at = [&](std::size_t place) { return entries.word(place); };
    words::WordTable table(word_at, file.casing(), entries.size());
    const auto read_entry = [&, next = std::size_t{0}](words::FileLine& line) mutable {
        line.text = next < entries.size() ? entries.word(next) : "";
        line.fingerprint = text::fingerprint(line.text, file.casing());
        return next++ < entries.size();
    };
    std::uint32_t place = 0;
    table.read_ahead(read_entry, [&](const words::FileLine& line) {
        note(place, table.insert(line.text, line.fingerprint, place));
        ++place;
    });
    table.read_ahead(file.lines(), [&](const words::FileLine& line) {
        use(line,
            line.parts.has_entry() ? table.find(line.parts.word, line.fingerprint) : std::nullopt);
    });
}

} // namespace hangman::store
