#pragma once

#include "hangman/text/identity.hpp"
#include "hangman/words/line_scanner.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace hangman::words {

/// Finds the place of a word, in any spelling, among the words of a WordList or an EntryBatch.
///
/// It is a flat hash table, as the standard map's nodes would be a third of the time of a large
/// import. A slot has four bytes: the place, counted from 1, and as much of the fingerprint as fits
/// above that. An empty slot is 0.
template <typename WordAt>
class WordTable {
public:
    /// `word_at` gives the word in a place. Every place is below `most_words`. The table is large
    /// even for one word, so that nearly every other word meets an empty slot.
    WordTable(WordAt word_at, text::Casing casing, std::size_t most_words)
        : word_at_(word_at), casing_(casing), slots_(most_words * 3 / 2 + 1024),
          place_mask_(static_cast<std::uint32_t>(std::bit_ceil(most_words + 1) - 1)) {}

    [[nodiscard]] std::optional<std::uint32_t> find(std::string_view word,
                                                    text::Fingerprint fingerprint) const {
        const std::uint32_t slot = slots_[slot_for(word, fingerprint)];
        return slot == 0 ? std::nullopt : std::optional(place_in(slot));
    }

    /// Returns the place that the table has for the word, which is `place` if it had none.
    std::uint32_t insert(std::string_view word, text::Fingerprint fingerprint,
                         std::uint32_t place) {
        std::uint32_t& slot = slots_[slot_for(word, fingerprint)];
        slot = slot == 0 ? tag_of(fingerprint) | (place + 1) : slot;
        return place_in(slot);
    }

    /// Calls `use(line)` for each line that `read(line)` fills in, until that returns false.
    /// `read` may be a LineScanner. In a table larger than the cache, most of the time goes on
    /// waiting for slots, so the slots of several lines are fetched before any of them is used.
    void read_ahead(auto read, const auto& use) const {
        std::array<FileLine, 32> lines;
        for (std::size_t count = lines.size(); count == lines.size();) {
            for (count = 0; count < lines.size() && read(lines[count]); ++count) {
                __builtin_prefetch(&slots_[first_slot(lines[count].fingerprint)]);
            }
            for (const FileLine& line : std::span(lines).first(count)) {
                use(line);
            }
        }
    }

private:
    [[nodiscard]] std::uint32_t place_in(std::uint32_t slot) const {
        return (slot & place_mask_) - 1;
    }
    [[nodiscard]] std::uint32_t tag_of(text::Fingerprint fingerprint) const {
        return static_cast<std::uint32_t>(fingerprint) & ~place_mask_;
    }
    [[nodiscard]] std::size_t first_slot(text::Fingerprint fingerprint) const {
        return (static_cast<std::uint64_t>(fingerprint) >> 32) * slots_.size() >> 32;
    }

    /// Returns the word's slot, or the empty one where it would go.
    [[nodiscard]] std::size_t slot_for(std::string_view word, text::Fingerprint fingerprint) const {
        for (std::size_t at = first_slot(fingerprint);; at = at + 1 == slots_.size() ? 0 : at + 1) {
            if (slots_[at] == 0 ||
                ((slots_[at] & ~place_mask_) == tag_of(fingerprint) &&
                 text::is_same_entry(word_at_(place_in(slots_[at])), word, casing_))) {
                return at;
            }
        }
    }

    WordAt word_at_;
    text::Casing casing_;
    std::vector<std::uint32_t> slots_;
    std::uint32_t place_mask_;
};

} // namespace hangman::words
