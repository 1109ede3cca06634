#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>

// The other headers here hold what a player reads. Each text is a whole sentence or label, with
// named arguments, so that it can be translated by itself.
namespace hangman::messages {

/// The value for `{name}` in a text.
struct Argument {
    Argument(const char* key, std::string_view text) : name(key), value(text) {}
    Argument(const char* key, std::integral auto number)
        : name(key), value(std::to_string(number)) {}

    const char* name;
    std::string value;
};
using Arguments = std::initializer_list<Argument>;

struct Text {
    std::string_view pattern;

    std::string operator()(Arguments arguments = {}) const;
};

/// A text whose form depends on a number, which it shows as `{count}`.
struct Plural {
    std::string_view one;
    std::string_view other;

    std::string operator()(std::integral auto count, Arguments arguments = {}) const {
        return format(static_cast<std::size_t>(count), arguments);
    }
    [[nodiscard]] std::string format(std::size_t count, Arguments arguments) const;
};

} // namespace hangman::messages
