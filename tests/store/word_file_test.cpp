#include "hangman/store/edits.hpp"
#include "hangman/store/errors.hpp"

#include <doctest/doctest.h>

using namespace hangman;

TEST_CASE("a conversion that would garble an entry with a bad byte in its comment is refused") {
    store::WordFile file("caf\xE9 # \x81\n", std::nullopt, "list");
    store::repair(file);
    CHECK_THROWS_AS(file.pieces(), store::EditRefused);
}
