#pragma once

#include "hangman/words/entry.hpp"

#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>
#include <vector>

namespace hangman::words {

/// The entries of one edit, in order and with any duplicates. An edit may have millions, so they
/// share a buffer and cost eight bytes each beyond their text.
class EntryBatch {
public:
    EntryBatch() = default;
    EntryBatch(std::initializer_list<Entry> entries);

    void reserve(std::size_t entries, std::size_t bytes);
    /// `entry` must not point into this batch. Throws std::bad_alloc past 4 GiB.
    void push_back(const EntryView& entry);
    void put_all_in(std::string_view section) { sections_ = {{0, std::string(section)}}; }

    [[nodiscard]] std::size_t size() const { return ends_.size(); }
    [[nodiscard]] std::size_t bytes() const { return text_.size(); }
    [[nodiscard]] bool empty() const { return ends_.empty(); }
    [[nodiscard]] std::string_view word(std::size_t index) const {
        const std::uint32_t start = index == 0 ? 0 : ends_[index - 1].clue;
        return {text_.data() + start, ends_[index].word - start};
    }
    [[nodiscard]] std::string_view section(std::size_t index) const {
        const auto after = sections_.upper_bound(index);
        return after == sections_.begin() ? std::string_view() : std::prev(after)->second;
    }
    [[nodiscard]] EntryView operator[](std::size_t index) const {
        const Ends& ends = ends_[index];
        return {word(index), {text_.data() + ends.word, ends.clue - ends.word}, section(index)};
    }

private:
    struct Ends {
        std::uint32_t word;
        std::uint32_t clue;
    };

    std::string text_;
    std::vector<Ends> ends_;
    /// Maps the first of each run of entries that share a section to its name.
    std::map<std::size_t, std::string> sections_;
};

} // namespace hangman::words
