#pragma once

#include <stdexcept>

// Each `what()` is a whole message for the user, with the cause and the way out. When one is
// thrown, no list has changed.
namespace hangman::store {

class Error : public std::runtime_error {
    using runtime_error::runtime_error;
};

class NoSuchList : public Error {
    using Error::Error;
};

/// A folder, binary data, a file that is too large, or one that is not in its format.
class Unreadable : public Error {
    using Error::Error;
};

class NothingToPlay : public Error {
    using Error::Error;
};

class InvalidEntry : public Error {
    using Error::Error;
};

class NotInList : public Error {
    using Error::Error;
};

/// The edit could not be made, or not without changing something else.
class EditRefused : public Error {
    using Error::Error;
};

} // namespace hangman::store
