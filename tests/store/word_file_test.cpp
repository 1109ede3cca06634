#include "hangman/store/edits.hpp"
#include "hangman/store/errors.hpp"
#include "hangman/text/join.hpp"

#include <doctest/doctest.h>

using namespace hangman;

TEST_CASE("a conversion that would garble an entry with a bad byte in its comment is refused") {
    store::WordFile file("caf\xE9 # \x81\n", std::nullopt, "list");
    store::repair(file);
    CHECK_THROWS_AS(file.pieces(), store::EditRefused);
}

TEST_CASE("pieces include the changes made since they were last asked for") {
    store::WordFile file("cat\ndog\n", std::nullopt, "list");
    const auto result = [&] { return text::join(file.pieces(), ""); };
    auto lines = file.lines();
    CHECK(result() == "cat\ndog\n");
    lines.next();
    file.erase(lines.line());
    CHECK(result() == "dog\n");
    lines.next();
    file.replace(lines.line(), "emu");
    CHECK(result() == "emu\n");
    file.append("fox");
    CHECK(result() == "emu\nfox\n");
    CHECK(result() == "emu\nfox\n");
}
