#pragma once

#include <algorithm>
#include <functional>
#include <vector>

// Questions about the items of a range, and new lists that are made of them.
namespace hangman::importer {

constexpr bool is_most(std::size_t part, std::size_t whole) {
    return part * 2 > whole;
}

/// Returns `part` over `whole`, and 0 if there is no whole.
constexpr double share(auto part, auto whole) {
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : 0;
}

/// The test may also return what it finds, as an optional value.
double share_of(const auto& items, const auto& test) {
    return share(std::count_if(items.begin(), items.end(), test), items.size());
}

bool has(const auto& items, const auto& item) {
    return std::ranges::find(items, item) != std::ranges::end(items);
}

/// Returns the items that pass the test, which is given each of them once and in order.
auto filtered(auto items, auto test) {
    std::erase_if(items, std::not_fn(std::ref(test)));
    return items;
}

/// Returns what `make` makes of each item.
template <typename Made>
std::vector<Made> mapped(const auto& items, const auto& make) {
    std::vector<Made> all;
    std::ranges::for_each(
        items, [&](const auto& item) { all.emplace_back(item); }, make);
    return all;
}

} // namespace hangman::importer
