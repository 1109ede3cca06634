#include "hangman/os/locked_file.hpp"
#include "support/sandbox.hpp"

#include <doctest/doctest.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <array>

using namespace hangman;
namespace fs = std::filesystem;

namespace {

constexpr std::array<std::string_view, 2> pieces{"ne", "w"};

} // namespace

TEST_CASE("a replacement keeps the mode and a chain of symlinks") {
    const test::Sandbox box;
    fs::permissions(box.write("real/list", "old"), fs::perms(0640));
    fs::create_symlink("real/list", box.path() / "one");
    fs::create_symlink("one", box.path() / "two");
    CHECK(os::LockedFile(box.path() / "two").replace(pieces));
    CHECK(box.read("real/list") == "new");
    CHECK(fs::read_symlink(box.path() / "two") == "one");
    CHECK(fs::read_symlink(box.path() / "one") == "real/list");
    CHECK(fs::status(box.path() / "real/list").permissions() == fs::perms(0640));
}

#ifdef __linux__
TEST_CASE("a replacement keeps extended attributes") {
    const test::Sandbox box;
    const auto path = box.write("list", "old");
    if (setxattr(path.c_str(), "user.tag", "x", 1, 0) != 0) {
        MESSAGE("skipped: this file system has none");
        return;
    }
    CHECK(os::LockedFile(path).replace(pieces));
    CHECK(getxattr(path.c_str(), "user.tag", nullptr, 0) == 1);
}
#endif

TEST_CASE("a dangling symlink gets its target") {
    const test::Sandbox box;
    fs::create_symlink("target", box.path() / "link");
    CHECK(os::LockedFile(box.path() / "link").replace(pieces));
    CHECK(box.read("target") == "new");
}

TEST_CASE("what an editor saves after the lock is never overwritten") {
    const test::Sandbox box;
    const auto path = box.write("list", "old");
    os::LockedFile locked(path);
    SUBCASE("in place") {
        box.write("list", "saved");
    }
    SUBCASE("by a rename") {
        fs::rename(box.write("swap", "saved"), path);
    }
    CHECK_FALSE(locked.replace(pieces));
    CHECK(box.read("list") == "saved");
    CHECK(box.names() == std::vector<std::string>{"list"});
}

TEST_CASE("a read-only or hard-linked file is refused") {
    const test::Sandbox box;
    const auto path = box.write("list", "old");
    SUBCASE("read-only") {
        fs::permissions(path, fs::perms(0444));
    }
    SUBCASE("linked") {
        fs::create_hard_link(path, box.path() / "twin");
    }
    CHECK_THROWS_AS((void)os::LockedFile(path).replace(pieces), os::CannotReplace);
    CHECK(box.read("list") == "old");
}
