#pragma once

#include "hangman/words/line_scanner.hpp"

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace hangman::store {

/// Maps each entry that an edit names to the place where it was first named. It is a flat table,
/// as the standard map's nodes would be a third of the time of a large import.
class EntryIndex {
public:
    /// Even for one word the table is large, so that nearly every line meets an empty slot.
    EntryIndex(text::Casing casing, std::size_t count)
        : casing_(casing), slots_(std::bit_ceil(2 * count + 1024)) {
        words_.reserve(count);
    }

    /// Returns the word's place, or the earlier place of the same entry.
    std::size_t insert(std::string_view word) {
        const auto fingerprint = text::fingerprint(word, casing_);
        Slot& slot = slots_[slot_for(word, fingerprint)];
        if (slot.place == vacant) {
            slot = {fingerprint, words_.size()};
        }
        words_.push_back(word);
        return slot.place;
    }

    [[nodiscard]] std::optional<std::size_t> find(const words::FileLine& line) const {
        const std::size_t place = line.parts.has_entry()
                                      ? slots_[slot_for(line.parts.word, line.fingerprint)].place
                                      : vacant;
        return place == vacant ? std::nullopt : std::optional(place);
    }

private:
    static constexpr std::size_t vacant = SIZE_MAX;
    struct Slot {
        text::Fingerprint fingerprint{};
        std::size_t place = vacant;
    };

    /// Returns the entry's slot, or the vacant one where it would go.
    [[nodiscard]] std::size_t slot_for(std::string_view word, text::Fingerprint fingerprint) const {
        for (auto at = static_cast<std::size_t>(fingerprint);; ++at) {
            at &= slots_.size() - 1;
            const Slot& slot = slots_[at];
            if (slot.place == vacant || (slot.fingerprint == fingerprint &&
                                         text::is_same_entry(words_[slot.place], word, casing_))) {
                return at;
            }
        }
    }

    text::Casing casing_;
    std::vector<Slot> slots_;
    std::vector<std::string_view> words_;
};

} // namespace hangman::store
