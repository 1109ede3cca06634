#include "hangman/os/file.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>

using namespace hangman;

TEST_CASE("reading stops at the limit, for a file and for an endless stream") {
    const test::Sandbox box;
    const auto path = box.write("f", "12345");
    CHECK(os::read_if_present(path, 5) == "12345");
    CHECK_THROWS_AS(os::read_if_present(path, 4), std::system_error);
    CHECK_THROWS_AS(os::read_all(os::File("/dev/zero", O_RDONLY).descriptor(), 1 << 20),
                    std::system_error);
}

TEST_CASE("an appended line never joins a torn one") {
    const test::Sandbox box;
    os::append_lines(box.write("log", "torn"), "whole");
    os::append_lines(box.path() / "log", "next");
    CHECK(box.read("log") == "torn\nwhole\nnext\n");
}

TEST_CASE("a backup never takes an older one's name") {
    const test::Sandbox box;
    box.write("f.bak", "");
    CHECK(os::backup_name(box.path() / "f").filename() == "f.2.bak");
}
