#pragma once

#include "hangman/words/entry_batch.hpp"
#include "hangman/words/line_scanner.hpp"

#include <algorithm>
#include <array>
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

    /// Fills the table, and calls `use(place, first)` for each entry in order, where `first` is
    /// `place` or the earlier place of the same entry.
    template <typename Use>
    void fill(Use use) {

        std::array<text::Fingerprint, at_a_time> fingerprints{};
        for (std::size_t start = 0; start < entries_.size(); start += fingerprints.size()) {
            const std::size_t count = std::min(fingerprints.size(), entries_.size() - start);
            for (std::size_t i = 0; i < count; ++i) {
                fingerprints[i] = text::fingerprint(entries_.word(start + i), casing_);
                prefetch(fingerprints[i]);
            }
            for (std::size_t i = 0; i < count; ++i) {
                Slot& slot = slots_[slot_for(entries_.word(start + i), fingerprints[i])];
                if (slot.place == vacant) {
                    slot = {high_half(fingerprints[i]), static_cast<std::uint32_t>(start + i)};
                }
                use(start + i, std::size_t{slot.place});
            }
        }
    }

    /// Calls `use(line, first)` for each line, where `first` is the place of its entry or nullopt.
    template <typename Use>
    void scan(words::LineScanner lines, Use use) const {
        constexpr std::size_t most_slots_in_cache = 1 << 16;
        while (slots_.size() <= most_slots_in_cache && lines.next()) {
            use(lines.line(), find(lines.line()));
        }
        for (std::vector<words::FileLine> batch;; batch.clear()) {
            while (batch.size() < at_a_time && lines.next()) {
                prefetch(batch.emplace_back(lines.line()).fingerprint);
            }
            if (batch.empty()) {
                return;
            }
            for (const words::FileLine& line : batch) {
                use(line, find(line));
            }
        }
    }

private:
    /// A large table misses the cache at each entry, so this many slots are fetched together.
    static constexpr std::size_t at_a_time = 64;

    void prefetch(text::Fingerprint fingerprint) const {
        __builtin_prefetch(&slots_[static_cast<std::size_t>(fingerprint) & (slots_.size() - 1)]);
    }

    [[nodiscard]] std::optional<std::size_t> find(const words::FileLine& line) const {
        const std::size_t place = line.parts.has_entry()
                                      ? slots_[slot_for(line.parts.word, line.fingerprint)].place
                                      : vacant;
        return place == vacant ? std::nullopt : std::optional(place);
    }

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
