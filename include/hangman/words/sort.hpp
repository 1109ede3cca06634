#pragma once

#include "hangman/words/word_list.hpp"

#include <functional>
#include <vector>

namespace hangman::words {

/// Returns the places from 0 to `size` in sorted order. Those that are equal keep their own.
std::vector<Index> sorted_places(std::size_t size,
                                 const std::function<bool(Index, Index)>& is_before);

/// Works as `std::ranges::stable_sort` does, but all types share one sort, and each item moves
/// once. A sort for each type took a tenth of the engine's time to compile, so only hot code has
/// its own.
template <typename Item, typename Less, typename Key = std::identity>
void sort_by(std::vector<Item>& items, Less less, Key key = {}) {
    std::vector<Item> sorted;
    sorted.reserve(items.size());
    for (const Index place : sorted_places(items.size(), [&](Index a, Index b) {
             return less(std::invoke(key, items[a]), std::invoke(key, items[b]));
         })) {
        sorted.push_back(std::move(items[place]));
    }
    items = std::move(sorted);
}

} // namespace hangman::words
