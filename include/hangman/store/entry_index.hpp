#pragma once

#include "hangman/words/entry_batch.hpp"
#include "hangman/words/line_scanner.hpp"

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace hangman::store {

/// Maps each entry of a batch to the place where it first stands. It is a flat table, as the
/// standard map's nodes would be a third of the time of a large import.
class EntryIndex {
public:
    /// Even for one word the table is large, so that nearly every line meets an empty slot.
    EntryIndex(const words::EntryBatch& entries, text::Casing casing)
        : entries_(entries), casing_(casing), slots_(std::bit_ceil(entries.size() * 3 / 2 + 1024)) {
    }

    /// Returns `place`, or the earlier place of the same entry.
    std::size_t insert(std::size_t place) {
        const std::string_view word = entries_.word(place);
        const auto fingerprint = text::fingerprint(word, casing_);
        Slot& slot = slots_[slot_for(word, fingerprint)];
        if (slot.place == vacant) {
            slot = {high_half(fingerprint), static_cast<std::uint32_t>(place)};
        }
        return slot.place;
    }

    [[nodiscard]] std::optional<std::size_t> find(const words::FileLine& line) const {
        const std::size_t place = line.parts.has_entry()
                                      ? slots_[slot_for(line.parts.word, line.fingerprint)].place
                                      : vacant;
        return place == vacant ? std::nullopt : std::optional(place);
    }

private:
    static constexpr std::uint32_t vacant = UINT32_MAX;
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t place = vacant;
    };

    static std::uint32_t high_half(text::Fingerprint fingerprint) {
        return static_cast<std::uint32_t>(static_cast<std::uint64_t>(fingerprint) >> 32);
    }

    /// Returns the entry's slot, or the vacant one where it would go.
    [[nodiscard]] std::size_t slot_for(std::string_view word, text::Fingerprint fingerprint) const {
        for (auto at = static_cast<std::size_t>(fingerprint);; ++at) {
            at &= slots_.size() - 1;
            const Slot& slot = slots_[at];
            if (slot.place == vacant ||
                (slot.hash == high_half(fingerprint) &&
                 text::is_same_entry(entries_.word(slot.place), word, casing_))) {
                return at;
            }
        }
    }

    const words::EntryBatch& entries_;
    text::Casing casing_;
    std::vector<Slot> slots_;
};

} // namespace hangman::store
