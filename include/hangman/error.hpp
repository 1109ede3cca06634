#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace hangman {

/// A way out of an error that is worded differently on the command line and in the menu.
enum class Remedy : std::uint8_t {
    none,
    start_list,
    add_entries,
    refill_built_in,
    give_clue_separately,
    drop_difficulty,
};

/// A failure that the user can act on, and after which no file has changed. `what()` names the
/// cause, and also the way out unless that is a Remedy.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message, Remedy remedy = Remedy::none)
        : runtime_error(message), remedy_(remedy) {}

    [[nodiscard]] Remedy remedy() const { return remedy_; }

private:
    Remedy remedy_;
};

} // namespace hangman
