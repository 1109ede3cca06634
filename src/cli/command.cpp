#include "hangman/cli/command.hpp"

#include <fmt/format.h>

#include <charconv>

namespace hangman::cli {

std::optional<std::string> Arguments::text(std::string_view option) const {
    const auto found = options.find(option);
    return found == options.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::uint64_t> Arguments::number(std::string_view option, std::uint64_t least,
                                               std::uint64_t most) const {
    const auto typed = text(option);
    if (!typed) {
        return std::nullopt;
    }
    std::uint64_t value = 0;
    const char* end = typed->data() + typed->size();
    const auto [stop, error] = std::from_chars(typed->data(), end, value);
    if (error != std::errc() || stop != end || value < least || value > most) {
        throw UsageError(fmt::format("{} takes a whole number from {} to {}, not '{}'", option,
                                     least, most, *typed));
    }
    return value;
}

void Arguments::allow_one_of(const std::vector<std::string>& exclusive) const {
    const std::string* first = nullptr;
    for (const std::string& option : exclusive) {
        if (has(option) && first != nullptr) {
            throw UsageError(fmt::format("{} and {} don't go together; pick one", *first, option));
        }
        first = has(option) ? &option : first;
    }
}

} // namespace hangman::cli
