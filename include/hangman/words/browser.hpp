#pragma once

#include "hangman/words/search.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace hangman::words {

/// A list as rows to move through: headings, and the entries whose word or clue holds a pattern,
/// whatever its accents. It searches a slice at a time, so that a screen can take keys meanwhile.
class Browser {
public:
    /// `list` must outlive it.
    Browser(const WordList& list, std::string_view pattern);

    [[nodiscard]] bool is_done() const { return next_.section > list_.sections().size(); }
    /// Searches on for a few milliseconds' worth of entries.
    void search_more();
    void search_all() {
        while (!is_done()) {
            search_more();
        }
    }

    /// Returns how many rows, and how many entries among them, have been found so far.
    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    [[nodiscard]] std::size_t entry_count() const { return rows_.size() - headings_.size(); }
    /// Returns the rows that are headings, in order.
    [[nodiscard]] const std::vector<std::size_t>& headings() const { return headings_; }
    /// Returns a row's entry. A heading comes as an entry with a section and no word.
    [[nodiscard]] Entry at(std::size_t row) const { return entry_of(rows_[row]); }

private:
    struct Place {
        std::uint32_t section; ///< From 1, or 0 above the first heading.
        std::uint32_t item;    ///< The place in that section.
    };
    static constexpr std::uint32_t heading = UINT32_MAX;

    [[nodiscard]] Entry entry_of(Place place) const;
    [[nodiscard]] bool matches(Place place) const;

    const WordList& list_;
    std::optional<Matcher> matcher_;
    Place next_{0, 0};
    std::vector<Place> rows_;
    std::vector<std::size_t> headings_;
};

} // namespace hangman::words
