#include "hangman/text/display.hpp"

#include <doctest/doctest.h>

using namespace hangman::text;

TEST_CASE("controls and bad bytes are spelled out") {
    CHECK(printable("a\x1B[2J\xFF\u009B\n é") == "a\\x1b[2J\\xff\\u009b\\x0a é");
}

TEST_CASE("width counts columns") {
    CHECK(width("字a\u0301b") == 4);
    CHECK(fit("字字字", 5) == "字字");
    CHECK(shorten("abcdefgh", 6) == "abc...");
    CHECK(pad("字", 4) == "字  ");
}

TEST_CASE("numbers read well") {
    CHECK(counted(1, "life", "lives") == "1 life");
    CHECK(counted(1002003, "word") == "1,002,003 words");
}
