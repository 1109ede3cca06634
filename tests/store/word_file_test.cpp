#include "hangman/store/edits.hpp"
#include "hangman/text/join.hpp"

#include <doctest/doctest.h>

using namespace hangman;

TEST_CASE("a conversion keeps an entry whose comment has a bad byte") {
    store::WordFile file("caf\xE9 # \x81\n", "cp1252", {"list"});
    store::repair(file, store::Mending::encoding);
    CHECK(text::join(file.pieces(), "") == "café # \\xff\n");
}

TEST_CASE("pieces include the changes made since they were last asked for") {
    store::WordFile file("cat\ndog\n", std::nullopt, {"list"});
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
