#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace hangman::text {

/// Concatenates `show(item)` for each item, separated by `between`.
template <typename Items, typename Show = std::identity>
std::string join(const Items& items, std::string_view between, Show show = {}) {
    std::string all;
    std::string_view before;
    for (const auto& item : items) {
        all.append(before).append(std::invoke(show, item));
        before = between;
    }
    return all;
}

} // namespace hangman::text
