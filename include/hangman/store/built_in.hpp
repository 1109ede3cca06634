#pragma once

#include <span>
#include <string_view>

namespace hangman::store {

/// A file of words/, compiled in.
struct BuiltInList {
    std::string_view name; ///< Without `.txt`.
    std::string_view text;
};

constexpr std::string_view default_list = "words";

/// They are sorted by name. The build generates this function.
std::span<const BuiltInList> built_in_lists();

} // namespace hangman::store
