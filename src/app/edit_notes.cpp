#include "hangman/app/edit_notes.hpp"

#include <fmt/format.h>

namespace hangman::app {
namespace {

std::string quoted(const words::Entry& entry) {
    return entry.clue.empty() ? fmt::format("'{}'", entry.word)
                              : fmt::format("'{}' (clue: {})", entry.word, entry.clue);
}

} // namespace

std::string describe_addition(const words::Entry& entry, const store::Addition& addition,
                              std::string_view list) {
    const words::Entry& held = addition.held;
    switch (addition.outcome) {
    case store::Addition::Outcome::added: return fmt::format("Added {} to {}", quoted(entry), list);
    case store::Addition::Outcome::already_there:
        return fmt::format("'{}' is already in {}", held.word, list);
    case store::Addition::Outcome::clue_changed: break;
    }
    return fmt::format("Changed {} to {} in {}", quoted(held),
                       entry.clue.empty() ? "have no clue" : quoted({held.word, entry.clue}), list);
}

std::string describe_removal(const words::Entry& entry, std::string_view list) {
    return fmt::format("Removed {} from {}", quoted(entry), list);
}

} // namespace hangman::app
