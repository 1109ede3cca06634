#pragma once

#include <stdexcept>

namespace hangman {

/// A failure that the user can act on, and after which no file has changed. `what()` names the
/// cause and the way out, in words that suit both the command line and the menu.
class Error : public std::runtime_error {
    using runtime_error::runtime_error;
};

} // namespace hangman
