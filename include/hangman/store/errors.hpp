#pragma once

#include "hangman/error.hpp"

namespace hangman::store {

class NoSuchList : public Error {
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
